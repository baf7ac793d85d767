"""Train a detector on a user's labelled photos."""

import fruit_perception.learning.networks.offline  # noqa: F401
