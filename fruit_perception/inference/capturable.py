"""An Ultralytics detector in a form that a CUDA graph can capture."""

from typing import Any

from torch import Tensor, nn


class CapturableDetector(nn.Module):
    """Ultralytics makes anchors on the CPU and keeps only the last size's; a graph needs its own.

    They are kept in single precision, so that boxes are not rounded to half a pixel.
    """

    def __init__(self, detector: Any) -> None:
        super().__init__()
        self.detector = detector.eval().fuse(verbose=False)
        self.detector.model[-1].export = True
        self.detector.model[-1].dynamic = False
        self._anchors: dict[tuple[int, ...], tuple[Any, Tensor, Tensor]] = {}

    def forward(self, pictures: Tensor) -> Any:
        """The detector's output for RGB pictures (N, 3, H, W) from 0 to 1."""
        head, size = self.detector.model[-1], tuple(pictures.shape)
        if size not in self._anchors:
            self.detector(pictures)
            self._anchors[size] = head.shape, head.anchors.float(), head.strides.float()
        head.shape, head.anchors, head.strides = self._anchors[size]
        return self.detector(pictures)
