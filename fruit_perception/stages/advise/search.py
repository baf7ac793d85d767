"""Find each fruit's approach: try the whole fan coarsely, then the best few finely.

With tracking, a fruit keeps its approaches, and only those are tried again when the map changes.
"""

import math
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from fruit_perception.core.arrays import Array, length
from fruit_perception.core.transforms import transform_points
from fruit_perception.stages.advise.fan import Fan, facing
from fruit_perception.stages.advise.neighbours import MAX_BLOCKERS, touches_another
from fruit_perception.stages.advise.sweep import CORE, WALL
from fruit_perception.stages.advise.trial import (
    COARSE_PROBES,
    FINE_PROBES,
    LOCATED_FRUIT,
    MIN_GAP,
    NOTHING,
    Judge,
    Trials,
)
from fruit_perception.stages.advise.viewpoint import VIEWS, shown_shares
from fruit_perception.stages.space import LEAFY

FINALISTS = 4
ROUNDS = 3  # of finalists, for a fruit that has no free approach yet
COARSE_VOTE = 0.3  # how much the coarse test, which sees the surroundings, counts in the final

# Hysteresis. A change of approach must save this cost, and these scale what an approach may meet.
_LOYALTY = 0.25
_LENIENCY_IF_FREE, _LENIENCY_IF_BLOCKED = 1.4, 0.85
# Metres that a fruit may move before its approaches are tried again: at the next view, or at once.
_MOVED, _MOVED_FAR = 0.005, 0.015
_TRIAL_REVISIONS = 10
_SEEN_FOR_REVISIONS = 100
_JUMPED = 0.05  # metres that the camera may move before a blocked fruit is searched again
_MOST_RENEWALS = 4  # searches of known fruit, for each change of the map
_FREE_RENEWAL_REVISIONS = 20


@dataclass(eq=False)
class Route:
    """What the search found for one fruit. Vectors are in the map's frame, lengths in metres."""

    ways: Array  # (K, 3) the free approaches, best first. If there is none, the best of the others.
    obstacle: int  # what blocks the first, or NOTHING
    degrees: float  # between the first and the line of sight
    clearance: float
    unseen: float  # the share of its swept volume
    is_leafy: bool
    seen_in: int  # the map's revision when it was that share
    anchor: Array  # where the fruit was when they were tried
    tried_in: int  # the map's revision then
    checked_in: int  # and when its newest views were last asked
    # The rest is renewed only by a whole search.
    searched_in: int
    searched_from: Array  # the camera's position
    straight_obstacle: int  # what blocks the line of sight, or NOTHING
    is_touching: bool  # another fruit
    look: Array  # the direction of the best next view
    struck: int | None = None  # the id of a located fruit that blocks the first
    blockers: tuple[int, ...] = ()  # the ids of the fruit whose picking would free the first

    def unseen_lately(self, revision: int) -> float:
        """`unseen`, or 1 if the views that gave it are long past."""
        return self.unseen if revision - self.seen_in < _SEEN_FOR_REVISIONS else 1.0

    def renewed(self, ways: Array, details: dict[str, Any]) -> "Route":
        """After a new trial of the same first approach."""
        route = replace(self, ways=ways, **details)
        if route.unseen != self.unseen:
            route.seen_in = route.tried_in
        return route


def find_routes(
    judge: Judge, fan: Fan, view_distance: float, rows: list[int], ids: list[int],
    known: list[Route | None],
) -> dict[int, Route]:  # fmt: skip
    """A route for each of `rows`. `ids` and the routes of earlier frames are those of all rows."""
    revision = judge.space.revision
    routes = {row: route for row in rows if (route := known[row])}
    due = [row for row in rows if row not in routes]
    if routes:
        anchors = judge.grips.anchor[list(routes)]
        anchors = transform_points(judge.space.transform_camera_to_map, anchors)
        distances = length(anchors - [route.anchor for route in routes.values()]).tolist()
        moved = dict(zip(routes, distances, strict=True))
        stale = [row for row, route in routes.items() if route.checked_in != revision]
        free = [row for row in routes if routes[row].obstacle == NOTHING]
        settled = [
            row for row in free
            if moved[row] < _MOVED and revision - routes[row].checked_in > 0
            and revision - routes[row].tried_in < _TRIAL_REVISIONS
        ]  # fmt: skip
        _check(judge, settled, routes)
        unsettled = [r for r in free if routes[r].checked_in != revision or moved[r] > _MOVED_FAR]
        due += _try_again(judge, unsettled, routes)
        due += _worth_renewing(judge, [row for row in stale if row not in due], routes)
    if due:
        routes.update(zip(due, _search(judge, fan, view_distance, due, ids, routes), strict=True))
    return routes


def _kept_ways(judge: Judge, rows: list[int], routes: dict[int, Route]) -> tuple[Array, ...]:
    """Each approach's row, its direction in the camera's frame, and where each row's start."""
    sizes = [len(routes[row].ways) for row in rows]
    ways = np.vstack([routes[row].ways for row in rows])
    approaches = ways @ judge.space.transform_camera_to_map[:3, :3]
    return np.repeat(rows, sizes), approaches, np.cumsum([0, *sizes[:-1]])


def _check(judge: Judge, rows: list[int], routes: dict[int, Route]) -> None:
    """Mark the routes in whose way the newest views show nothing."""
    if rows:
        fruit, approaches, starts = _kept_ways(judge, rows, routes)
        revision = min(routes[row].checked_in for row in rows)
        is_free = judge.is_free_since(fruit, approaches, revision)
        for row in np.array(rows)[np.logical_and.reduceat(is_free, starts)].tolist():
            routes[row].checked_in = judge.space.revision


def _try_again(judge: Judge, rows: list[int], routes: dict[int, Route]) -> list[int]:
    """Renew the routes of fruit that had a free approach. Returns the rows that have lost it."""
    if not rows:
        return []
    fruit, approaches, starts = _kept_ways(judge, rows, routes)
    unseen = np.ones(len(fruit))
    unseen[starts] = [routes[row].unseen_lately(judge.space.revision) for row in rows]
    leniency = np.full(len(fruit), _LENIENCY_IF_FREE)
    trials = judge.try_out(fruit, approaches, FINE_PROBES, leniency, unseen)
    is_free = trials.obstacle == NOTHING
    is_free &= judge.tilt(fruit, approaches) <= judge.gripper.approach_cone + 1e-3
    firsts, lost = _details(judge, np.array(rows), trials[starts]), []
    for row, free, details in zip(rows, np.split(is_free, starts[1:]), firsts, strict=True):
        if free[0]:
            routes[row] = routes[row].renewed(routes[row].ways[free], details)
        else:
            lost.append(row)
    return lost


def _worth_renewing(judge: Judge, rows: list[int], routes: dict[int, Route]) -> list[int]:
    """The blocked fruit that a new place shows, and a few of those that have waited longest."""
    camera, revision = judge.space.transform_camera_to_map[:3, 3].tolist(), judge.space.revision
    urgent, waiting = [], []
    for row in rows:
        route = routes[row]
        if route.obstacle != NOTHING:
            (urgent if math.dist(camera, route.searched_from) > _JUMPED else waiting).append(row)
            route.checked_in = revision
        elif revision - route.searched_in >= _FREE_RENEWAL_REVISIONS:
            waiting.append(row)
    return urgent + sorted(waiting, key=lambda row: routes[row].searched_in)[:_MOST_RENEWALS]


def _search(
    judge: Judge, fan: Fan, view_distance: float, due: list[int], ids: list[int],
    routes: dict[int, Route],
) -> list[Route]:  # fmt: skip
    rows, to_map = np.array(due), judge.space.transform_camera_to_map
    count, width = len(rows), len(fan) + 1
    sight = facing(judge.grips.sight[rows], judge.frame.up).swapaxes(1, 2)
    # The last column is for the approach that a fruit had, if it was free.
    approaches = np.vstack([fan.directions, fan.directions[:1]]) @ sight
    (leniency, unseen), bonus = np.ones((2, count, width)), np.zeros((count, width))
    bonus[:, -1] = -np.inf
    for index, row in enumerate(due):
        if (route := routes.get(row)) and route.obstacle == NOTHING:
            approaches[index, -1] = way = route.ways[0] @ to_map[:3, :3]
            if way @ judge.grips.sight[row] >= math.cos(judge.gripper.approach_cone + 1e-3):
                leniency[index, -1], bonus[index, -1] = _LENIENCY_IF_FREE, _LOYALTY
                unseen[index, -1] = route.unseen_lately(judge.space.revision)
        elif route:
            leniency[index] = _LENIENCY_IF_BLOCKED
    fruit, leniency, unseen = rows.repeat(width), leniency.ravel(), unseen.ravel()
    trials = judge.try_out(fruit, approaches.reshape(-1, 3), COARSE_PROBES, leniency, unseen)
    flat = np.arange(count * width).reshape(count, width)
    straight = trials.obstacle[flat[:, 0]].tolist()

    # Blurring finds twigs that one approach's few probes miss, and favours wide openings.
    promise = trials.cost[flat]
    promise[:, :-1] += (np.minimum(promise[:, :-1], 2) @ fan.blur - promise[:, :-1].clip(0, 2)) / 2
    order = np.take_along_axis(flat, (promise - bonus).argsort(1), 1)
    cost, is_tried = promise.ravel().copy(), np.zeros(len(fruit), bool)
    is_blocked = np.ones(count, bool)
    for start in range(0, ROUNDS * FINALISTS, FINALISTS):
        chosen = order[is_blocked, start : start + FINALISTS].ravel()
        chosen = chosen[(trials.gaps.least[chosen] >= MIN_GAP) | (start == 0)]
        if not len(chosen):
            break
        fine = judge.try_out(
            fruit[chosen], trials.approach[chosen], FINE_PROBES, leniency[chosen], unseen[chosen]
        )
        trials[chosen], is_tried[chosen] = fine, True
        cost[chosen] = COARSE_VOTE * cost[chosen] + (1 - COARSE_VOTE) * fine.cost
        is_free = is_tried & (trials.obstacle == NOTHING)
        is_blocked = ~is_free[flat].any(1)
    order = np.lexsort((cost[flat] - bonus, ~is_tried[flat], ~is_free[flat])) + flat[:, :1]
    order = order[:, :FINALISTS]

    best = trials[order[:, 0]]
    chosen = np.where(fan.is_new_view, promise[:, :-1], np.inf).argsort(1)[:, :VIEWS]
    views, view_costs = fan.views[chosen] @ sight, np.take_along_axis(promise, chosen, 1)
    if (unsure := is_blocked | ~judge.is_pickable[rows]).any():
        view_costs[unsure] -= shown_shares(
            judge, rows[unsure], best.approach[unsure], views[unsure], view_distance
        )
    views = views[np.arange(count), view_costs.argmin(1)]
    blockers = _blockers(judge, rows, trials, flat[:, :-1], is_blocked)
    ways, looks = trials.approach @ to_map[:3, :3].T, views @ to_map[:3, :3].T
    touching, camera = touches_another(judge.grips, rows).tolist(), to_map[:3, 3].copy()
    found, revision = [], judge.space.revision
    for index, details in enumerate(_details(judge, rows, best)):
        offered = order[index, : max(np.count_nonzero(is_free[order[index]]), 1)]
        route = Route(
            ways=ways[offered], **details, seen_in=revision, searched_in=revision,
            searched_from=camera, straight_obstacle=straight[index], is_touching=touching[index],
            look=looks[index],
        )  # fmt: skip
        if route.obstacle == LOCATED_FRUIT and (row := best.gaps.nearest[index]) != due[index]:
            route.struck = ids[row]
        if index in blockers:
            way, others = blockers[index]
            route.ways, route.blockers = ways[[way]], tuple(ids[row] for row in others)
        found.append(route)
    return found


def _details(judge: Judge, rows: Array, trials: Trials) -> list[dict[str, Any]]:
    """The fields of each fruit's route that the trial of its first approach gives."""
    columns = {
        "obstacle": trials.obstacle.tolist(),
        "degrees": np.degrees(judge.tilt(rows, trials.approach)).tolist(),
        "clearance": trials.clearance.tolist(),
        "unseen": trials.unseen.tolist(),
        "is_leafy": trials.shares[:, [CORE, WALL], LEAFY].any(1).tolist(),
        "anchor": transform_points(judge.space.transform_camera_to_map, judge.grips.anchor[rows]),
        **dict.fromkeys(("tried_in", "checked_in"), [judge.space.revision] * len(rows)),
    }
    return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]


def _blockers(
    judge: Judge, rows: Array, trials: Trials, flat: Array, is_blocked: Array
) -> dict[int, tuple[int, list[int]]]:
    """For the fruit that only other fruit block: the trial that would be free, and their rows."""
    ways = flat[np.arange(len(rows)), trials.cost_without_fruit[flat].argmin(1)]
    blockers = trials.gaps.blockers[ways]
    waits = is_blocked & (trials.gaps.to_staying[ways] >= MIN_GAP)
    waits &= (blockers[:, 0] >= 0) & (blockers[:, MAX_BLOCKERS] < 0)
    if not len(indices := np.flatnonzero(waits)):
        return {}
    approaches, ones = trials.approach[ways[indices]], np.ones(len(indices))
    obstacles = judge.try_out(rows[indices], approaches, FINE_PROBES, ones, ones).obstacle
    return {
        index: (ways[index], blockers[index][blockers[index] >= 0].tolist())
        for index in indices[obstacles >= LOCATED_FRUIT].tolist()
    }
