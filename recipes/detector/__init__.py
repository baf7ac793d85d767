"""The recipe that makes the shipped detector: `python -m recipes.detector`."""

CLASSES = ("apple", "pear", "strawberry", "stem")
APPLE, PEAR, STRAWBERRY, STEM = range(4)
