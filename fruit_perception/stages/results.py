"""Turn the stages' arrays into the dataclasses that users get, in the frame that they asked for."""

from typing import TypeVar

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.frame import Frame
from fruit_perception.core.target import (
    Fruit,
    Hint,
    Part,
    PerceptionResult,
    Pose,
    Target,
    UnlocatedFruit,
)
from fruit_perception.core.transforms import matrix_to_quaternion, transform_points
from fruit_perception.stages.outputs import (
    Advice,
    Candidates,
    Detections,
    Inspections,
    Locations,
    Survey,
)

_Boxed = TypeVar("_Boxed", bound=Fruit | Part)


def as_result(frame: Frame, survey: Survey) -> PerceptionResult:
    """Without what has left the picture since a keyframe."""
    fruit, targets = as_fruit(survey.detections, survey.inspections, survey.reasons), []
    if picks := survey.picks:
        targets = as_targets(
            fruit, picks.locations, picks.candidates, picks.advice, picks.transform_camera_to_target
        )
    return PerceptionResult(
        frame.stamp, frame.result_frame_id, _in_view(targets), _in_view(fruit),
        _in_view(as_parts(survey.parts)), list(survey.warnings), frame.frame_id, survey.obstacles,
    )  # fmt: skip


def _in_view(things: list[_Boxed]) -> list[_Boxed]:
    return [each for each in things if each.box[0] < each.box[2] and each.box[1] < each.box[3]]


def as_parts(parts: Detections) -> list[Part]:
    """One for each row, in the same order."""
    columns = parts.species.tolist(), parts.scores.tolist(), map(tuple, parts.boxes.tolist())
    return list(map(Part, *columns))


def as_fruit(detections: Detections, inspections: Inspections, reasons: list[str]) -> list[Fruit]:
    """`reasons` say why each fruit has no position, and are empty for one that has."""
    columns = (
        detections.species.tolist(),
        detections.scores.tolist(),
        map(tuple, detections.boxes.tolist()),
        inspections.ripeness.tolist(),
        inspections.red_share.tolist(),
        inspections.occlusion.tolist(),
        inspections.visible_fraction.tolist(),
    )
    return [
        UnlocatedFruit(**vars(fruit), reason=reason) if reason else fruit
        for fruit, reason in zip(map(Fruit, *columns), reasons, strict=True)
    ]


def as_targets(
    fruit: list[Fruit],
    locations: Locations,
    candidates: Candidates,
    advice: Advice,
    transform_camera_to_target: Array | None,
) -> list[Target]:
    """The located fruit in picking order."""
    transform = np.eye(4) if transform_camera_to_target is None else transform_camera_to_target
    rotation, points = transform[:3, :3], np.array([locations.position, advice.cut_point])
    position, cut_point = transform_points(transform, points)
    covariance = rotation @ locations.covariance @ rotation.T
    axis = locations.axis @ rotation.T
    is_cut = np.isfinite(cut_point[:, 0]).tolist()
    hints = _as_hints(advice, transform)
    sources, ids = locations.source.tolist(), candidates.id.tolist()
    diameters, lengths = locations.diameter.tolist(), locations.length.tolist()
    ripeness = candidates.ripeness.tolist()
    return [
        Target(
            **{**vars(fruit[sources[row]]), "ripeness": ripeness[row]},
            id=ids[row],
            position=position[row],
            covariance=covariance[row],
            diameter=diameters[row],
            length=lengths[row],
            axis=axis[row],
            cut_point=cut_point[row] if is_cut[row] else None,
            hint=hints[row],
        )
        for row in np.argsort(advice.rank, kind="stable").tolist()
    ]


def _as_hints(advice: Advice, transform: Array) -> list[Hint]:
    has_viewpoint = np.isfinite(advice.viewpoint[:, 0, 0])
    viewpoint = np.where(has_viewpoint[:, None, None], advice.viewpoint, np.eye(4))
    grasp, viewpoint = poses = transform @ np.array([advice.grasp, viewpoint])
    orientation, view_orientation = matrix_to_quaternion(poses[..., :3, :3])
    ends = np.array([advice.pre_grasp_position, advice.retreat_position])
    pre_grasp, retreat = transform_points(transform, ends)
    alternatives = advice.alternatives @ transform[:3, :3].T
    is_alternative = np.isfinite(alternatives[..., 0])
    strategies, reasons, detachments = (
        column.tolist() for column in (advice.strategy, advice.reason, advice.detach)
    )
    openings, clearances = advice.opening.tolist(), advice.clearance.tolist()
    return [
        Hint(
            strategy=strategies[row],
            reason=reasons[row],
            approach=grasp[row, :3, 2],
            pre_grasp=Pose(pre_grasp[row], orientation[row]),
            grasp=Pose(grasp[row, :3, 3], orientation[row]),
            retreat=Pose(retreat[row], orientation[row]),
            opening=openings[row],
            clearance=clearances[row],
            detach=detachments[row],
            blocked_by=tuple(blocker for blocker in blockers if blocker >= 0),
            viewpoint=Pose(viewpoint[row, :3, 3], view_orientation[row])
            if has_viewpoint[row]
            else None,
            alternatives=alternatives[row][is_alternative[row]],
        )
        for row, blockers in enumerate(advice.blocked_by.tolist())
    ]
