"""The recipe for the detector's network: `python -m recipes.detector`."""
