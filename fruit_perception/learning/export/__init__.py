"""Write a detector as a model folder, or for another runtime."""

import fruit_perception.inference  # It turns telemetry off.
import fruit_perception.learning.networks.offline  # noqa: F401
