"""Keep each fruit's route true as the map changes, with as little work as will do."""

import math

import numpy as np

from fruit_perception.core.arrays import Array, length
from fruit_perception.core.transforms import transform_points
from fruit_perception.stages.advise.fan import Fan
from fruit_perception.stages.advise.memory import AdviceMemory
from fruit_perception.stages.advise.rolls import swung
from fruit_perception.stages.advise.route import Route, trial_details
from fruit_perception.stages.advise.search import LENIENCY_IF_FREE, search
from fruit_perception.stages.advise.trial import FINE_PROBES, NOTHING, Judge

# Metres that a fruit may move before its approaches are tried again: at the next view, or at once.
_MOVED, _MOVED_FAR = 0.005, 0.015
# A blocked fruit is searched again at once if the camera moves so far: metres, and of its range.
_JUMPED, _JUMPED_SHARE = 0.05, 0.12
# Between trials of a free fruit's approaches, and between searches for better ones.
_TRIAL_INTERVAL_SEC, _SEARCH_INTERVAL_SEC = 2.0, 4.0
# The searches that can wait are made together, since most of a small search's time is overhead.
_RENEWAL_INTERVAL_SEC, _MOST_RENEWALS = 0.45, 8


def renew_routes(
    judge: Judge, fan: Fan, view_distance: float, rows: list[int], ids: list[int],
    routes: dict[int, Route], memory: AdviceMemory,
) -> None:  # fmt: skip
    """Give each of `rows` a true route in `routes`, which has those of earlier frames by row."""
    revision, now_sec = judge.space.revision, judge.space.now_sec
    due = [row for row in rows if row not in routes]
    if routes:
        anchors = judge.grips.anchor[list(routes)]
        anchors = transform_points(judge.space.transform_camera_to_map, anchors)
        distances = length(anchors - [route.anchor for route in routes.values()]).tolist()
        moved = dict(zip(routes, distances, strict=True))
        # The route of a fruit that is withheld anyway is tested once it is needed again.
        free = [row for row in routes if routes[row].obstacle == NOTHING and judge.is_pickable[row]]
        settled = [
            row for row in free
            if moved[row] < _MOVED and routes[row].checked_in != revision
            and now_sec - routes[row].tried_at_sec < _TRIAL_INTERVAL_SEC
        ]  # fmt: skip
        _check(judge, settled, routes)
        unsettled = [r for r in free if routes[r].checked_in != revision or moved[r] > _MOVED_FAR]
        due += _try_again(judge, unsettled, routes)
        due += _worth_renewing(judge, {r: routes[r] for r in routes if r not in due}, memory)
    if due:
        routes.update(zip(due, search(judge, fan, view_distance, due, ids, routes), strict=True))


def _kept_ways(judge: Judge, rows: list[int], routes: dict[int, Route]) -> tuple[Array, ...]:
    """Each approach's row, its direction and y axis in the camera's frame, and each row's first."""
    sizes = [len(routes[row].ways) for row in rows]
    starts, to_camera = np.cumsum([0, *sizes[:-1]]), judge.space.transform_camera_to_map[:3, :3]
    approaches = np.vstack([routes[row].ways for row in rows]) @ to_camera
    downs = (np.array([routes[row].down for row in rows]) @ to_camera).repeat(sizes, 0)
    downs = swung(downs, approaches[starts].repeat(sizes, 0), approaches)
    return np.repeat(rows, sizes), approaches, downs, starts


def _check(judge: Judge, rows: list[int], routes: dict[int, Route]) -> None:
    """Mark the routes in whose way the newest views show nothing."""
    if rows:
        fruit, approaches, downs, starts = _kept_ways(judge, rows, routes)
        revision = min(routes[row].checked_in for row in rows)
        is_free = judge.is_free_since(fruit, approaches, downs, revision)
        for row in np.array(rows)[np.logical_and.reduceat(is_free, starts)].tolist():
            routes[row].checked_in = judge.space.revision


def _try_again(judge: Judge, rows: list[int], routes: dict[int, Route]) -> list[int]:
    """Renew the routes of fruit that had a free approach. Returns the rows that have lost it."""
    if not rows:
        return []
    fruit, approaches, downs, starts = _kept_ways(judge, rows, routes)
    unseen = np.ones(len(fruit))
    unseen[starts] = [routes[row].unseen_lately(judge.space.now_sec) for row in rows]
    leniency = np.full(len(fruit), LENIENCY_IF_FREE)
    trials = judge.try_out(fruit, approaches, FINE_PROBES, leniency, unseen, downs)
    is_free = trials.obstacle == NOTHING
    is_free &= judge.is_in_cone(fruit, approaches)
    firsts, lost = trial_details(judge, np.array(rows), trials[starts]), []
    for row, free, details in zip(rows, np.split(is_free, starts[1:]), firsts, strict=True):
        if free[0]:
            routes[row] = routes[row].renewed(routes[row].ways[free], details)
        else:
            lost.append(row)
    return lost


def _worth_renewing(judge: Judge, routes: dict[int, Route], memory: AdviceMemory) -> list[int]:
    """The blocked fruit that a new place shows, and now and then those that have waited longest."""
    space, ranges = judge.space, length(judge.grips.anchor).tolist()
    camera = space.transform_camera_to_map[:3, 3].tolist()
    urgent: list[int] = []
    waiting: list[int] = []
    for row, route in routes.items():
        if route.obstacle == NOTHING:
            if space.now_sec - route.searched_at_sec >= _SEARCH_INTERVAL_SEC:
                waiting.append(row)
        elif route.checked_in != space.revision:
            limit = max(_JUMPED, _JUMPED_SHARE * ranges[row])
            (urgent if math.dist(camera, route.searched_from) > limit else waiting).append(row)
    if not waiting or space.now_sec - memory.renewed_at_sec < _RENEWAL_INTERVAL_SEC:
        return urgent
    memory.renewed_at_sec = space.now_sec
    return urgent + sorted(waiting, key=lambda row: routes[row].searched_at_sec)[:_MOST_RENEWALS]
