"""OpenVINO, imported so that it reports nothing home. Import it from here and nowhere else."""

import sys
from functools import cache
from typing import Any

# Importing openvino or nncf sends an analytics event, unless this package cannot be imported.
sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]

import openvino as ov  # noqa: E402

__all__ = ["ov", "shared_core"]


@cache
def shared_core() -> Any:
    """The one Core that runs networks, for the life of the process.

    On CPUs with AMX each Core gives its thread a signal stack. When two are freed in the order in
    which they were made, a freed stack is put back, and the next signal crashes the process.
    """
    return ov.Core()
