"""The pipeline's stages, one folder each. A stage imports no other stage."""
