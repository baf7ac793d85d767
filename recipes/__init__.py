"""How the shipped weights are made. Not part of the installed package."""

import fruit_perception.learning.networks.offline  # noqa: F401

SPECIES = ("apple", "pear", "strawberry")
CLASSES = (*SPECIES, "stem")
HELD_OUT_EVERY = 6
"""In each folder of more_training, the detector does not train on the first of so many photos."""
