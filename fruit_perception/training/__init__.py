"""Training, evaluation and export. Labels and evaluation work without the `train` extra."""

import fruit_perception.networks  # noqa: F401  It takes Ultralytics offline, before any import.
