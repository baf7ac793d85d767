"""Turn each fruit's search into a strategy and a reason."""

from dataclasses import dataclass, field

from fruit_perception.picking.screening import Verdict, millimetres
from fruit_perception.picking.search import MIN_GAP, Search
from fruit_perception.picking.sweep import SKIN
from fruit_perception.stages import Candidates

DRIVABLE = ("direct", "around_foliage", "from_cluster_edge")

_WHY_NO_WAY = (
    "a branch or something else hard is in the way",
    "other fruit is in the way",
    "too much of the path is hidden behind foliage",
    "too much of the path has no depth or is outside the picture",
)


@dataclass
class Choice:
    strategy: str
    reason: str
    way: int = 0  # the approach, as an index into the fan
    clearance: float = 0.0
    blockers: list[int] = field(default_factory=list)  # rows


def choose(
    search: Search, rows: list[int], verdicts: list[Verdict | None], candidates: Candidates,
    degrees: list[float], last: list[Choice | None],
) -> list[Choice]:  # fmt: skip
    """One choice for each verdict. `search` covers `rows`; `degrees` are the fan's tilts."""
    choices = [Choice(*(verdict or ("look_again", ""))) for verdict in verdicts]
    occlusion, ids = candidates.occlusion.tolist(), candidates.id.tolist()
    ways, free = search.way[:, 0].tolist(), search.free[:, 0].tolist()
    clearances, risks = search.clearance.tolist(), search.risks[:, 0].tolist()
    straight_risks, touching = search.straight_risks.tolist(), search.neighbours.touching.tolist()
    stuck = {}
    for fruit, row in enumerate(rows):
        choice = choices[row]
        choice.way = way = ways[fruit]
        if verdicts[row]:
            continue
        if not free[fruit]:
            stuck[row] = fruit
            continue
        fruit_ahead = straight_risks[fruit][SKIN] > 1 and way != 0
        if occlusion[row] == "foliage":
            choice.strategy = "around_foliage"
        elif occlusion[row] == "cluster" or touching[fruit] or fruit_ahead:
            choice.strategy = "from_cluster_edge"
        elif way != 0 and sum(straight_risks[fruit][:3]) > 1:
            choice.strategy = "around_foliage"
        else:
            choice.strategy = "direct"
        if (before := last[row]) and before.strategy in DRIVABLE and before.way == way != 0:
            choice.strategy = before.strategy
        choice.clearance = clearances[fruit]
        choice.reason = _describe(choice, degrees[way], sum(risks[fruit]))

    waiting = {}
    for row, fruit in stuck.items():
        why = _WHY_NO_WAY[max(range(4), key=risks[fruit].__getitem__)]
        if others := [o for o in search.neighbours.within(fruit, ways[fruit], MIN_GAP) if o != row]:
            why = f"fruit {ids[others[0]]} is in the way and cannot be picked first"
        choices[row].reason = f"No free approach from here: {why}."
        if (way := int(search.way_once_thinned[fruit])) >= 0:
            if blockers := search.neighbours.within(fruit, way, 0.008):
                waiting[row] = way, blockers
    _queue_behind_blockers(choices, waiting, ids)
    return choices


def _queue_behind_blockers(
    choices: list[Choice], waiting: dict[int, tuple[int, list[int]]], ids: list[int]
) -> None:
    """A fruit waits only for fruit that are already sure of their turn, so no cycle can form."""
    going = {row for row, choice in enumerate(choices) if choice.strategy in DRIVABLE}
    while ready := [row for row, (_, blockers) in waiting.items() if going.issuperset(blockers)]:
        for row in ready:
            way, blockers = waiting.pop(row)
            names = " and ".join(str(ids[blocker]) for blocker in blockers)
            reason = f"Pick fruit {names} first, to open the way."
            choices[row] = Choice("after_neighbour", reason, way, blockers=blockers)
        going.update(ready)


_SITUATIONS = {
    "direct": "The way is open",
    "around_foliage": "Foliage is in front",
    "from_cluster_edge": "Other fruit is close",
}


def _describe(choice: Choice, degrees: float, risk: float) -> str:
    path = f"come in {degrees:.0f} degrees off" if choice.way else "come in along"
    if choice.clearance:
        room = f"with {millimetres(choice.clearance)} to spare"
    else:
        room = "with no room to spare" if risk < 0.1 else "through some leaves or unseen space"
    return f"{_SITUATIONS[choice.strategy]}: {path} the line of sight, {room}."
