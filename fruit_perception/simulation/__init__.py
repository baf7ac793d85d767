"""Rendered orchard RGB-D with exact truth, in NumPy and OpenCV. See docs/simulator.md."""

from fruit_perception.simulation.fruit import Fruit, grow_fruit
from fruit_perception.simulation.orchard import build_scene
from fruit_perception.simulation.renderer import default_camera, render
from fruit_perception.simulation.scene import Branches, Leaves, Scene, look_at
from fruit_perception.simulation.sequence import Sequence, approach, orbit, orchard_sequence, sweep
from fruit_perception.simulation.stills import fruit_sprite, random_still
from fruit_perception.simulation.truth import FruitTruth, View

__all__ = [
    "Branches",
    "Fruit",
    "FruitTruth",
    "Leaves",
    "Scene",
    "Sequence",
    "View",
    "approach",
    "build_scene",
    "default_camera",
    "fruit_sprite",
    "grow_fruit",
    "look_at",
    "orbit",
    "orchard_sequence",
    "random_still",
    "render",
    "sweep",
]
