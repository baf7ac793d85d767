"""Progress bars, tables and notes. Names from users' files are printed as plain text."""

from collections.abc import Generator, Iterable
from typing import TypeVar

from rich import box
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn
from rich.table import Table
from rich.text import Text

from fruit_perception.core.target import PerceptionResult
from fruit_perception.io.results.drawing import STRATEGY_COLORS

T = TypeVar("T")
_ROWS = 10


def say(text: str, style: str = "") -> None:
    """Print to stdout, in one of Rich's styles such as "bold"."""
    Console().print(_plain(text, style), soft_wrap=True)


def warn(text: str) -> None:
    """Print to stderr, in yellow."""
    Console(stderr=True).print(_plain(text, "yellow"), soft_wrap=True)


def progress(items: Iterable[T], title: str, count: int | None) -> Generator[T, None, None]:
    """The same items, with a bar on stderr if that is a terminal. `count` is None if unknown."""
    console = Console(stderr=True)
    columns = TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn()
    bar = Progress(
        *columns,
        TimeRemainingColumn(),
        console=console,
        transient=True,
        refresh_per_second=4,
        disable=not console.is_terminal,
    )
    with bar:
        task = bar.add_task(_plain(title).plain, total=count)
        for item in items:
            yield item
            bar.advance(task)


def print_targets(result: PerceptionResult, title: str) -> None:
    """A table of the first few, in picking order."""
    table = Table(
        title=_plain(title, "bold"), title_justify="left", box=box.SIMPLE_HEAD, padding=(0, 1, 0, 0)
    )
    for heading in ("id", "fruit", "x, y, z (m)", "mm", "seen", "strategy"):
        table.add_column(heading, justify="left" if heading in ("fruit", "strategy") else "right")
    for target in result.targets[:_ROWS]:
        ripeness = "" if target.ripeness == "unknown" else f"{target.ripeness} "
        strategy = target.hint.strategy
        table.add_row(
            str(target.id),
            _plain(ripeness + target.species),
            " ".join(f"{value:6.3f}" for value in target.position),
            f"{target.diameter * 1000:.0f}",
            f"{target.visible_fraction:.0%}",
            Text(strategy, "rgb({},{},{})".format(*STRATEGY_COLORS[strategy])),
        )
    if len(result.targets) > _ROWS:
        table.caption = f"and {len(result.targets) - _ROWS} more"
    Console().print(table)


def _plain(text: str, style: str = "") -> Text:
    """Neither markup nor a terminal's escape codes take effect."""
    return Text("".join(c if c.isprintable() or c == "\n" else "?" for c in text), style)
