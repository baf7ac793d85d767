"""Turn each fruit's route into a strategy and a reason."""

from fruit_perception.core.target import DRIVABLE
from fruit_perception.stages.advise.choice import Choice
from fruit_perception.stages.advise.route import Route
from fruit_perception.stages.advise.trial import (
    HARD,
    HARD_ON_RETREAT,
    HIDDEN,
    KEEP_OUT,
    LINE,
    LOCATED_FRUIT,
    NOTHING,
    OTHER_FRUIT,
)
from fruit_perception.stages.outputs import Candidates

_PATIENCE_SEC = 0.25  # for which a free fruit keeps its strategy
_LITTLE_UNSEEN = 0.05
_SITUATIONS = {
    "direct": "Nothing is in front of the fruit",
    "around_foliage": "Leaves or branches are in front",
    "from_cluster_edge": "Other fruit is close",
}
_OBSTACLES = {
    HARD: "a branch or something else hard is in the way",
    LINE: "a wire or something else without depth may be in the way",
    HARD_ON_RETREAT: "the fruit would strike a branch or something else hard on its way out",
    HIDDEN: "too much of the path is hidden, has no depth or is outside the picture",
    LOCATED_FRUIT: "the blades would touch the fruit",
    OTHER_FRUIT: "other fruit is in the way",
}


def choose(
    routes: dict[int, Route], verdicts: list[Choice | None], candidates: Candidates,
    last: list[Choice | None], now_sec: float,
) -> list[Choice]:  # fmt: skip
    """One choice a fruit: its verdict, if it has one, or else what its route allows."""
    occlusion, ids = candidates.occlusion.tolist(), candidates.id.tolist()
    choices, waiting = [], {}
    for row, choice in enumerate(verdicts):
        route = routes.get(row)
        if route and route.obstacle == KEEP_OUT:
            choice = Choice("skip", "Every approach from here enters a keep-out box.")
        elif route and not choice and route.obstacle == NOTHING:
            choice = _steadied(
                Choice(_strategy(occlusion[row], route), "", route.ways[0]), last[row], now_sec
            )
            choice.reason, choice.clearance = _describe(choice.strategy, route), route.clearance
        elif route and not choice:
            why = _OBSTACLES[route.obstacle]
            if route.struck is not None:
                why = f"fruit {route.struck} is in the way"
            choice = Choice("look_again", f"No free approach from here: {why}.")
            if route.blockers:
                waiting[row] = route.blockers
        assert choice
        choices.append(choice)
    return _queued(choices, waiting, ids)


def _strategy(occlusion: str, route: Route) -> str:
    if occlusion == "foliage":
        return "around_foliage"
    avoided = route.straight_obstacle if route.degrees >= 1 else NOTHING
    if occlusion == "cluster" or route.is_touching or avoided in (LOCATED_FRUIT, OTHER_FRUIT):
        return "from_cluster_edge"
    return "around_foliage" if avoided in (HARD, LINE, HARD_ON_RETREAT) else "direct"


def _steadied(choice: Choice, last: Choice | None, now_sec: float) -> Choice:
    if last and last.way is not None and last.strategy != choice.strategy:
        since_sec = now_sec if last.disputed_at_sec is None else last.disputed_at_sec
        if now_sec - since_sec < _PATIENCE_SEC and last.way @ choice.way > 1 - 1e-9:
            choice.strategy, choice.disputed_at_sec = last.strategy, since_sec
    return choice


def _describe(strategy: str, route: Route) -> str:
    path = f"{route.degrees:.0f} degrees off" if route.degrees >= 1 else "along"
    if route.clearance >= 0.001:
        room = f"There is {route.clearance * 1000:.0f} mm to spare."
    elif route.unseen >= _LITTLE_UNSEEN:
        leaves = "The gripper brushes leaves, and " if route.is_leafy else ""
        room = f"{leaves}{route.unseen:.0%} of the path is unseen."
    else:
        room = "The gripper brushes leaves." if route.is_leafy else "There is no room to spare."
    return f"{_SITUATIONS[strategy]}: come in {path} the line of sight. {room}"


def _queued(
    choices: list[Choice], waiting: dict[int, tuple[int, ...]], ids: list[int]
) -> list[Choice]:
    """A fruit waits only for fruit that are already sure of their turn, so no cycle can form."""
    going = {ids[row]: row for row, choice in enumerate(choices) if choice.strategy in DRIVABLE}
    while ready := [row for row, first in waiting.items() if going.keys() >= set(first)]:
        for row in ready:
            blockers = waiting.pop(row)
            reason = f"Pick fruit {' and '.join(map(str, blockers))} first, to open the way."
            rows = tuple(going[each] for each in blockers)
            choices[row] = Choice("after_neighbour", reason, blockers=rows)
        going.update((ids[row], row) for row in ready)
    return choices
