"""How the shipped weights are made. Not part of the installed package."""

import fruit_perception.learning.networks.offline  # noqa: F401

SPECIES = ("apple", "pear", "strawberry")
CLASSES = (*SPECIES, "stem")
