"""The follow stage: one fruit at the rate of the camera, also where depth has ended."""
