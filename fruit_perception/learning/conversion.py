"""Run a detector that has weights but no ONNX file."""

from dataclasses import fields
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from fruit_perception.core.errors import InputError
from fruit_perception.inference.detector_model import NETWORK_FILE, DetectorModel


class _Converted(DetectorModel):
    @cached_property
    def _folder(self) -> TemporaryDirectory[str]:
        """It lasts as long as this object."""
        from fruit_perception.learning.export.onnx_file import export_detector_onnx

        folder = TemporaryDirectory()
        export_detector_onnx(self.build_module(), Path(folder.name, NETWORK_FILE))
        return folder

    @property
    def network_file(self) -> Path:
        return Path(self._folder.name, NETWORK_FILE)


def converted_by_torch(model: DetectorModel) -> DetectorModel:
    """The model with a network in floating point, which is made when it is first used.

    Raises InputError without the `train` extra.
    """
    require_torch(model.path)
    return _Converted(*(getattr(model, each.name) for each in fields(model)))


def require_torch(path: Path) -> None:
    """Raises InputError, about the model at `path`, without the `train` extra."""
    if not all(map(find_spec, ("ultralytics", "onnx"))):
        raise InputError(
            f'{path} needs torch: pip install ".[train]". What `fruit-perception export` makes '
            "of it does not."
        )
