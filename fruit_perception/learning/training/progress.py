"""Show how a training goes: a line for each epoch, and a bar on a terminal."""

from collections.abc import Mapping

from rich.console import Console
from rich.progress import Progress


class TrainingProgress:
    """Writes to stderr, if `shown`. Epochs count from 0."""

    def __init__(self, shown: bool) -> None:
        self._console = Console(stderr=True, quiet=not shown, markup=False, highlight=False)
        has_bar = shown and self._console.is_terminal
        self._bar = Progress(console=self._console, transient=True, disable=not has_bar)
        self._task = self._bar.add_task("Training")
        self._batches_done = 0
        self._bar.start()

    def advance(self, epoch: int, epochs: int, batches: int) -> None:
        """One of an epoch's `batches` is done."""
        self._batches_done += 1
        done = epoch * batches + self._batches_done
        self._bar.update(self._task, completed=done, total=epochs * batches)

    def report(self, epoch: int, epochs: int, loss: float, metrics: Mapping[str, float]) -> None:
        """An epoch is done. `metrics` are Ultralytics', from 0 to 1."""
        self._batches_done = 0
        line = f"epoch {epoch + 1}/{max(epochs, epoch + 1)}  loss {loss:.3f}"
        for name in ("mAP50", "mAP50-95"):
            if value := metrics.get(f"metrics/{name}(B)"):
                line += f"  {name} {100 * value:.1f}"
        self._console.print(line)

    def close(self) -> None:
        """Remove the bar."""
        if not self._bar.disable:
            self._bar.stop()
