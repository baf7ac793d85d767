"""OpenVINO, imported so that it reports nothing home. Import it from here and nowhere else."""

import sys

# Importing openvino or nncf sends an analytics event, unless this package cannot be imported.
sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]

import openvino as ov  # noqa: E402

__all__ = ["ov"]
