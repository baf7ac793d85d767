"""What a harvest achieved, by the true geometry and not by what the picker believes."""

from collections import Counter
from dataclasses import dataclass, field, fields

from fruit_perception.settings.crops import Crop
from fruit_perception.simulated_harvest.cell import Cell
from fruit_perception.simulated_harvest.reachable import reachable
from fruit_perception.simulated_harvest.strikes import Contact
from fruit_perception.simulation.fruit import Fruit


@dataclass
class TrueTally:
    """Counts of one tree or, added up, of several.

    Attributes:
        ripe: The fruit that the crop's profile would have picked.
        reachable: Those of them that `reachable` finds, or that came off without a strike.
        binned, binned_reachable: The ripe fruit in the bin, and the reachable ones there.
        binned_cleanly: The ripe fruit in the bin whose attempt struck nothing.
        unripe_picked: The other fruit that came off.
        dropped: The fruit that came off and are not in the bin.
        attempts: Those in which the arm moved.
        struck_attempts: Those of them with a strike, on the way there or back too.
        strikes: By link and thing, the attempts with such a strike.
        seconds: Simulated time, from the first frame to the end.
    """

    ripe: int = 0
    reachable: int = 0
    binned: int = 0
    binned_reachable: int = 0
    binned_cleanly: int = 0
    unripe_picked: int = 0
    dropped: int = 0
    attempts: int = 0
    struck_attempts: int = 0
    strikes: Counter[Contact] = field(default_factory=Counter)
    seconds: float = 0.0

    def __add__(self, other: "TrueTally") -> "TrueTally":
        return TrueTally(*(getattr(self, it.name) + getattr(other, it.name) for it in fields(self)))

    def lines(self) -> list[tuple[str, str]]:
        """Labels and their values, for people."""
        struck = ", ".join(f"{link} on {thing}" for link, thing in sorted(self.strikes))
        return [
            ("Ripe fruit in the bin", f"{self.binned} of {self.ripe}"),
            ("Of the reachable ones", f"{self.binned_reachable} of {self.reachable}"),
            ("Unripe fruit picked", str(self.unripe_picked)),
            ("Fruit dropped", str(self.dropped)),
            ("Attempts with a strike", f"{self.struck_attempts} of {self.attempts}"),
            *([("What struck", struck)] if struck else []),
            ("Seconds a fruit", f"{self.seconds / self.binned:.1f}" if self.binned else "none"),
        ]


def is_ripe(fruit: Fruit, crop: Crop) -> bool:
    """Whether the profile would have it picked, by its whole skin and its true size."""
    if crop.pick == "large":
        return fruit.diameter >= crop.pick_diameter
    least_red = {"all": 0, "ripe": crop.ripe_from, "turning_or_ripe": crop.turning_from}
    return fruit.red_share >= least_red[crop.pick]


class Referee:
    """Make it before the arm moves, and call `end_attempt` after each attempt."""

    def __init__(self, cell: Cell, crop: Crop) -> None:
        self.ripe = {fruit.id for fruit in cell.scene.fruit if is_ripe(fruit, crop)}
        self._cell = cell
        self._reachable = reachable(cell.scene, cell.gripper, self.ripe)
        self._clean: set[int] = set()
        self._attempts: list[set[Contact]] = []
        self._strikes_before = self._picked_before = 0
        self._started = 0.0

    def start_clock(self) -> None:
        """Leave out the time so far, as that of waiting for other nodes."""
        self._started = self._cell.time

    def end_attempt(self) -> None:
        """Count all that happened since the last call as one attempt."""
        cell = self._cell
        self._attempts.append(set(cell.strikes[self._strikes_before :]))
        if not self._attempts[-1]:
            self._clean |= {fruit.id for fruit in cell.picked[self._picked_before :]}
        self._strikes_before, self._picked_before = len(cell.strikes), len(cell.picked)

    def tally(self) -> TrueTally:
        """So far. A strike after the last attempt counts as one more attempt."""
        cell = self._cell
        if len(cell.strikes) > self._strikes_before:
            self.end_attempt()
        binned = {fruit.id for fruit in cell.binned} & self.ripe
        within_reach = self._reachable | (self._clean & self.ripe)
        return TrueTally(
            ripe=len(self.ripe),
            reachable=len(within_reach),
            binned=len(binned),
            binned_reachable=len(binned & within_reach),
            binned_cleanly=len(binned & self._clean),
            unripe_picked=sum(fruit.id not in self.ripe for fruit in cell.picked),
            dropped=len(cell.picked) - len(cell.binned),
            attempts=len(self._attempts),
            struck_attempts=sum(map(bool, self._attempts)),
            strikes=Counter(contact for attempt in self._attempts for contact in attempt),
            seconds=cell.time - self._started,
        )
