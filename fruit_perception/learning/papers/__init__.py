"""Compare the papers' networks with their bases, and see where a detector looks."""

import fruit_perception.learning.networks.offline  # noqa: F401
