"""Import this before Ultralytics, to keep it off the network."""

import os
from pathlib import Path

# Ultralytics reads these as it is imported, here and in its multi-GPU workers. They stop its
# analytics, update checks and installs, and keep it away from the user's own settings file.
_CACHE = Path(os.environ.get("XDG_CACHE_HOME") or "~/.cache").expanduser() / "fruit_perception"
os.environ.update(YOLO_OFFLINE="true", YOLO_AUTOINSTALL="false", YOLO_CONFIG_DIR=str(_CACHE))
os.environ.setdefault("YOLO_VERBOSE", "false")
