"""Write a detector as a model folder, or for another runtime."""

import fruit_perception.learning.networks.offline  # noqa: F401
