"""The recipe that makes the shipped detector: `python -m fruit_perception.training.recipe`."""

CLASSES = ("apple", "pear", "strawberry", "stem")
APPLE, PEAR, STRAWBERRY, STEM = range(4)
