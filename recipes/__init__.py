"""How the shipped weights are made. Not part of the installed package."""

import fruit_perception.learning.networks.offline  # noqa: F401
