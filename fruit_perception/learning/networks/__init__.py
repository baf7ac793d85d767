"""The torch networks. On a CPU the pipeline runs their exports, and loads none of these."""

import fruit_perception.learning.networks.offline  # noqa: F401
