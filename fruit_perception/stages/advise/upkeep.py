"""Keep each fruit's route true as the map changes, with as little work as will do."""

import math

import numpy as np

from fruit_perception.core.arrays import Array, length
from fruit_perception.core.transforms import transform_points
from fruit_perception.stages.advise.fan import Fan
from fruit_perception.stages.advise.route import Route, trial_details
from fruit_perception.stages.advise.search import LENIENCY_IF_FREE, search
from fruit_perception.stages.advise.trial import FINE_PROBES, NOTHING, Judge

# Metres that a fruit may move before its approaches are tried again: at the next view, or at once.
_MOVED, _MOVED_FAR = 0.005, 0.015
_JUMPED = 0.05  # metres that the camera may move before a blocked fruit is searched again
# Revisions of the map between trials of a free fruit's approaches, and between searches for better.
_TRIAL_REVISIONS, _SEARCH_REVISIONS = 10, 20
_MOST_RENEWALS = 4  # searches that are not urgent, for each revision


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
            if moved[row] < _MOVED and routes[row].checked_in != revision
            and revision - routes[row].tried_in < _TRIAL_REVISIONS
        ]  # fmt: skip
        _check(judge, settled, routes)
        unsettled = [r for r in free if routes[r].checked_in != revision or moved[r] > _MOVED_FAR]
        due += _try_again(judge, unsettled, routes)
        due += _worth_renewing(judge, [row for row in stale if row not in due], routes)
    if due:
        routes.update(zip(due, search(judge, fan, view_distance, due, ids, routes), strict=True))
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
    leniency = np.full(len(fruit), LENIENCY_IF_FREE)
    trials = judge.try_out(fruit, approaches, FINE_PROBES, leniency, unseen)
    is_free = trials.obstacle == NOTHING
    is_free &= judge.is_in_cone(fruit, approaches)
    firsts, lost = trial_details(judge, np.array(rows), trials[starts]), []
    for row, free, details in zip(rows, np.split(is_free, starts[1:]), firsts, strict=True):
        if free[0]:
            routes[row] = routes[row].renewed(routes[row].ways[free], details)
        else:
            lost.append(row)
    return lost


def _worth_renewing(judge: Judge, rows: list[int], routes: dict[int, Route]) -> list[int]:
    """The blocked fruit that a new place shows, and a few of those that have waited longest."""
    camera, revision = judge.space.transform_camera_to_map[:3, 3].tolist(), judge.space.revision
    urgent: list[int] = []
    waiting: list[int] = []
    for row in rows:
        route = routes[row]
        if route.obstacle != NOTHING:
            (urgent if math.dist(camera, route.searched_from) > _JUMPED else waiting).append(row)
            route.checked_in = revision
        elif revision - route.searched_in >= _SEARCH_REVISIONS:
            waiting.append(row)
    return urgent + sorted(waiting, key=lambda row: routes[row].searched_in)[:_MOST_RENEWALS]
