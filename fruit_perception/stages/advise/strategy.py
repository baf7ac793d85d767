"""Turn each fruit's search into a strategy and a reason."""

from fruit_perception.core.target import DRIVABLE
from fruit_perception.stages.advise.choice import Choice, millimetres
from fruit_perception.stages.advise.search import MIN_GAP, Search
from fruit_perception.stages.advise.surfaces import GREEN_HOLE, NO_DEPTH, SCREENED, SKIN, WOOD
from fruit_perception.stages.outputs import Candidates

_BLOCKING_GAP = 0.008  # metres: a fruit this near the way goes first
_PATIENCE = 5  # frames for which an unchanged approach keeps its strategy
_SITUATIONS = {
    "direct": "The way is open",
    "around_foliage": "Leaves or branches are in front",
    "from_cluster_edge": "Other fruit is close",
}
_OBSTACLES = {
    WOOD: "a branch or something else hard is in the way",
    SKIN: "other fruit is in the way",
    SCREENED: "too much of the path is hidden behind foliage",
    NO_DEPTH: "too much of the path has no depth or is outside the picture",
    GREEN_HOLE: "too much of the path has no depth",
}


def choose(
    search: Search, rows: list[int], verdicts: list[Choice | None], candidates: Candidates,
    last: list[Choice | None],
) -> list[Choice]:  # fmt: skip
    """One choice a fruit: its verdict, if it has one, or else what the search of `rows` found."""
    choices = dict(enumerate(verdicts))
    occlusion, ids = candidates.occlusion.tolist(), candidates.id.tolist()
    columns = (
        search.way[:, 0], search.free[:, 0], search.degrees, search.clearance, search.risks,
        search.straight_risks, search.neighbours.touching, search.way_once_thinned,
    )  # fmt: skip
    found = zip(rows, *(column.tolist() for column in columns), strict=True)
    waiting = {}
    for fruit, values in enumerate(found):
        row, way, free, degrees, clearance, risks, straight, touching, later = values
        if search.fenced_in[fruit]:
            choices[row] = Choice("skip", "Every approach from here enters a keep-out box.")
        if choices[row]:
            continue
        if free:
            strategy = _strategy(occlusion[row], touching, straight if way else None)
            choice = _steadied(Choice(strategy, "", way, clearance), last[row])
            choice.reason = _describe(choice, degrees, sum(risks))
        else:
            struck = search.neighbours.within(fruit, way, MIN_GAP)
            why = _obstacle([ids[other] for other in struck], ids[row], risks)
            choice = Choice("look_again", f"No free approach from here: {why}.", way)
            if later >= 0:
                near = search.neighbours.within(fruit, later, _BLOCKING_GAP)
                waiting[row] = later, tuple(other for other in near if other != row)
        choices[row] = choice
    return _queued([choice for choice in choices.values() if choice], waiting, ids)


def _strategy(occlusion: str, touching: bool, avoided: list[float] | None) -> str:
    """`avoided` are the risks along the line of sight, if the approach leaves it."""
    if occlusion == "foliage":
        return "around_foliage"
    if occlusion == "cluster" or touching or (avoided and avoided[SKIN] > 1):
        return "from_cluster_edge"
    if avoided and avoided[WOOD] + avoided[SCREENED] > 0.5:
        return "around_foliage"
    return "direct"


def _steadied(choice: Choice, last: Choice | None) -> Choice:
    if last and last.strategy in DRIVABLE and last.way == choice.way:
        dissent = last.dissent + 1 if last.strategy != choice.strategy else 0
        if dissent < _PATIENCE:
            choice.strategy, choice.dissent = last.strategy, dissent
    return choice


def _describe(choice: Choice, degrees: float, risk: float) -> str:
    path = f"{degrees:.0f} degrees off" if choice.way else "along"
    if choice.clearance:
        room = f"with {millimetres(choice.clearance)} to spare"
    else:
        room = "with no room to spare" if risk < 0.1 else "through some leaves or unseen space"
    return f"{_SITUATIONS[choice.strategy]}: come in {path} the line of sight, {room}."


def _obstacle(struck: list[int], own_id: int, risks: list[float]) -> str:
    if struck == [own_id]:
        return "the blades would touch the fruit"
    if struck:
        return f"fruit {next(each for each in struck if each != own_id)} is in the way"
    if sum(risks) < 0.7:
        return "leaves and branches crowd every path"
    return _OBSTACLES[max(_OBSTACLES, key=risks.__getitem__)]


def _queued(
    choices: list[Choice], waiting: dict[int, tuple[int, tuple[int, ...]]], ids: list[int]
) -> list[Choice]:
    """A fruit waits only for fruit that are already sure of their turn, so no cycle can form."""
    going = {row for row, choice in enumerate(choices) if choice.strategy in DRIVABLE}
    while ready := [
        row for row, (_, first) in waiting.items() if first and going.issuperset(first)
    ]:
        for row in ready:
            way, blockers = waiting.pop(row)
            names = " and ".join(str(ids[blocker]) for blocker in blockers)
            reason = f"Pick fruit {names} first, to open the way."
            choices[row] = Choice("after_neighbour", reason, way, blockers=blockers)
        going.update(ready)
    return choices
