"""OpenVINO. Import it from here, so that this package has turned its telemetry off."""

from functools import cache
from typing import Any

import openvino as ov

__all__ = ["ov", "shared_core"]


@cache
def shared_core() -> Any:
    """The one Core that runs networks, for the life of the process.

    On CPUs with AMX each Core gives its thread a signal stack. When two are freed in the order in
    which they were made, a freed stack is put back, and the next signal crashes the process.
    """
    return ov.Core()
