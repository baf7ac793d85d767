"""Search the fan for each fruit's approach: all of it coarsely, then the best few finely."""

from itertools import pairwise

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.stages.advise.fan import Fan, facing
from fruit_perception.stages.advise.neighbours import MAX_BLOCKERS, MIN_GAP, touches_another
from fruit_perception.stages.advise.rolls import swung
from fruit_perception.stages.advise.route import Route, trial_details
from fruit_perception.stages.advise.trial import (
    COARSE_PROBES,
    FINE_PROBES,
    HARD,
    KEEP_OUT,
    LINE,
    LOCATED_FRUIT,
    NOTHING,
    Judge,
    Trials,
)
from fruit_perception.stages.advise.viewpoint import VIEWS, shown_shares

FINALISTS = 4
_ROUNDS = (0, FINALISTS, 10, 20)  # places in the order, tried until one approach is free
_COARSE_VOTE = 0.3  # how much the coarse test, which sees the surroundings, counts in the final
_MOST_BLURRED_COST = 2
# Hysteresis. A change of approach must save this cost, and these scale what an approach may meet.
_LOYALTY = 0.25
LENIENCY_IF_FREE, _LENIENCY_IF_BLOCKED = 1.4, 0.85


def search(
    judge: Judge, fan: Fan, view_distance: float, due: list[int], ids: list[int],
    routes: dict[int, Route],
) -> list[Route]:  # fmt: skip
    """A new route for each row of `due`. `routes` are the old ones by row, and `ids` all rows'."""
    rows, to_map = np.array(due), judge.space.transform_camera_to_map
    sight = facing(judge.grips.sight[rows], judge.frame.up).swapaxes(1, 2)
    fans = fan.directions @ sight
    approaches, leniency, unseen, downs, bonus = _candidates(judge, fans, due, routes)
    # Trials have one row an approach. This table gives those rows by fruit and direction.
    table = np.arange(bonus.size).reshape(bonus.shape)
    fruit = rows.repeat(table.shape[1])
    trials = judge.try_out(fruit, approaches, COARSE_PROBES, leniency, unseen, downs)
    straight = trials.obstacle[table[:, 0]].tolist()

    # Blurring finds twigs that one approach's few probes miss, and favours wide openings.
    promise = trials.cost[table]
    capped = np.minimum(promise[:, :-1], _MOST_BLURRED_COST)
    promise[:, :-1] += (capped @ fan.blur - capped) / 2
    # So few probes meet only what is plainly in the way.
    is_hopeless = np.isin(trials.obstacle, (KEEP_OUT, HARD, LINE)) | (trials.gaps.least < MIN_GAP)
    is_hopeless[table[:, -1]] = bonus[:, -1] < 0
    order = np.lexsort((promise - bonus, is_hopeless[table])) + table[:, :1]
    cost, is_tried = promise.ravel().copy(), np.zeros(len(fruit), bool)
    is_blocked = np.ones(len(rows), bool)
    for start, end in pairwise(_ROUNDS):
        chosen = order[is_blocked, start:end].ravel()
        chosen = chosen[~is_hopeless[chosen] | (start == 0)]
        if not len(chosen):
            break
        fine = judge.try_out(
            fruit[chosen], approaches[chosen], FINE_PROBES, leniency[chosen], unseen[chosen],
            downs[chosen],
        )  # fmt: skip
        trials[chosen], is_tried[chosen] = fine, True
        cost[chosen] = _COARSE_VOTE * cost[chosen] + (1 - _COARSE_VOTE) * fine.cost
        is_free = is_tried & (trials.obstacle == NOTHING)
        is_blocked = ~is_free[table].any(1)
    order = np.lexsort((cost[table] - bonus, ~is_tried[table], ~is_free[table])) + table[:, :1]
    order = order[:, :FINALISTS]
    best = trials[order[:, 0]]
    is_offered = is_free[order]
    if judge.gripper.has_fingers:
        _keep_free_when_swung(judge, rows, best, approaches[order[:, 1:]], is_offered[:, 1:])
    is_offered[:, 0] = True

    chosen = np.where(fan.is_new_view, promise[:, :-1], np.inf).argsort(1)[:, :VIEWS]
    views, view_costs = fan.views[chosen] @ sight, np.take_along_axis(promise, chosen, 1)
    if (unsure := is_blocked | ~judge.is_pickable[rows]).any():
        view_costs[unsure] -= shown_shares(
            judge, rows[unsure], best.approach[unsure], views[unsure], view_distance
        )
    looks = views[np.arange(len(rows)), view_costs.argmin(1)] @ to_map[:3, :3].T

    blockers = _blockers(judge, rows, trials, table[:, :-1], is_blocked)
    ways = approaches @ to_map[:3, :3].T
    touching, camera = touches_another(judge.grips, rows).tolist(), to_map[:3, 3].copy()
    found, now_sec = [], judge.space.now_sec
    for index, details in enumerate(trial_details(judge, rows, best)):
        route = Route(
            ways=ways[order[index, is_offered[index]]], **details, seen_at_sec=now_sec,
            searched_at_sec=now_sec, searched_from=camera, straight_obstacle=straight[index],
            is_touching=touching[index], look=looks[index],
        )  # fmt: skip
        if route.obstacle == LOCATED_FRUIT and (row := best.gaps.nearest[index]) != due[index]:
            route.struck = ids[row]
        if index in blockers:
            way, down, others = blockers[index]
            route.down = to_map[:3, :3] @ down
            route.ways, route.blockers = ways[[way]], tuple(ids[row] for row in others)
        found.append(route)
    return found


def _candidates(
    judge: Judge, fans: Array, due: list[int], routes: dict[int, Route]
) -> tuple[Array, ...]:
    """Each fruit's fan (N, A, 3), and in a last column the free approach that it had.

    Returns the approaches, leniency, earlier unseen share and y axes as `Judge.try_out` takes them,
    and the cost (N, A + 1) that each is spared.
    """
    approaches = np.concatenate([fans, fans[:, :1]], axis=1)
    leniency, unseen = np.ones((2, *approaches.shape[:2]))
    downs, bonus = np.full(approaches.shape, np.nan), np.zeros(approaches.shape[:2])
    to_camera = judge.space.transform_camera_to_map[:3, :3]
    bonus[:, -1] = -np.inf
    for index, row in enumerate(due):
        if (route := routes.get(row)) and route.obstacle == NOTHING:
            way = route.ways[0] @ to_camera
            if judge.is_in_cone(row, way):
                approaches[index, -1], bonus[index, -1] = way, _LOYALTY
                downs[index, -1], leniency[index, -1] = route.down @ to_camera, LENIENCY_IF_FREE
                unseen[index, -1] = route.unseen_lately(judge.space.now_sec)
        elif route:
            leniency[index] = _LENIENCY_IF_BLOCKED
    return approaches.reshape(-1, 3), leniency.ravel(), unseen.ravel(), downs.reshape(-1, 3), bonus


def _keep_free_when_swung(
    judge: Judge, rows: Array, best: Trials, others: Array, is_free: Array
) -> None:
    """A hint gives no roll for its `others` (N, K, 3), so each must be free at the best one's."""
    if len(indices := np.nonzero(is_free)[0]):
        approaches, ones = others[is_free], np.ones(len(indices))
        downs = swung(best.down[indices], best.approach[indices], approaches)
        trials = judge.try_out(rows[indices], approaches, FINE_PROBES, ones, ones, downs)
        is_free[is_free.copy()] = trials.obstacle == NOTHING


def _blockers(
    judge: Judge, rows: Array, trials: Trials, table: Array, is_blocked: Array
) -> dict[int, tuple[int, Array, list[int]]]:
    """For the fruit that only other fruit block: a trial that would be free, its y axis, them."""
    ways = table[np.arange(len(rows)), trials.cost_without_fruit[table].argmin(1)]
    blockers = trials.gaps.blockers[ways]
    waits = is_blocked & (trials.gaps.to_staying[ways] >= MIN_GAP)
    waits &= (blockers[:, 0] >= 0) & (blockers[:, MAX_BLOCKERS] < 0)
    if not len(indices := np.flatnonzero(waits)):
        return {}
    approaches, ones = trials.approach[ways[indices]], np.ones(len(indices))
    downs = trials.down[ways]
    fine = judge.try_out(rows[indices], approaches, FINE_PROBES, ones, ones, downs[indices])
    return {
        index: (ways[index], downs[index], blockers[index][blockers[index] >= 0].tolist())
        for index in indices[fine.obstacle >= LOCATED_FRUIT].tolist()
    }
