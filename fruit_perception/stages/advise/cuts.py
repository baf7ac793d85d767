"""A cutter goes only where a stem has been seen."""

from dataclasses import replace

from fruit_perception.core.arrays import Array, unit
from fruit_perception.core.frame import Frame
from fruit_perception.stages.advise.choice import Choice
from fruit_perception.stages.advise.grips import STEM_LENGTH, Grips
from fruit_perception.stages.advise.memory import Known, Stem
from fruit_perception.stages.advise.stems import seen_cut
from fruit_perception.stages.space import Space

_NO_STEM = "No stem shows where it must be cut."
# Seconds between looks for a stem that has been seen, and for one that has not.
_SEEN_INTERVAL_SEC, _UNSEEN_INTERVAL_SEC = 1.0, 0.25
_SEEN_FOR_SEC = 10.0  # and for as long as the robot, which may hide it, is in the picture


def on_seen_stems(
    frame: Frame, space: Space, grips: Grips, cut_offset: Array, verdicts: list[Choice | None],
    known: list[Known],
) -> tuple[Grips, list[Choice | None]]:  # fmt: skip
    """The grips with each cut on its stem, and `look_again` for a fruit that shows none.

    Only fruit without a verdict are looked at. `known` gets what is seen.
    """
    fruit, now_sec, to_map = grips.fruit, space.now_sec, space.transform_camera_to_map[:3, :3]
    robot_shows = frame.robot_mask is not None and frame.robot_mask.any()
    cuts, axes, verdicts = grips.anchor.copy(), grips.stem_axis.copy(), list(verdicts)
    for row, each in enumerate(known):
        interval_sec = _SEEN_INTERVAL_SEC if each.stem else _UNSEEN_INTERVAL_SEC
        if not verdicts[row] and now_sec - each.stem_sought_at_sec >= interval_sec:
            each.stem_sought_at_sec = now_sec
            if seen := seen_cut(frame, cuts[row], axes[row], cut_offset[row], fruit.diameter[row]):
                each.stem = Stem(
                    to_map @ (seen[0] - fruit.position[row]), to_map @ seen[1], now_sec
                )
        if each.stem and now_sec - each.stem.seen_at_sec > _SEEN_FOR_SEC and not robot_shows:
            each.stem = None
        if each.stem:
            cuts[row] = fruit.position[row] + each.stem.cut @ to_map
            axes[row] = each.stem.axis @ to_map
        elif not verdicts[row]:
            verdicts[row] = Choice("look_again", _NO_STEM)
    return replace(
        grips, anchor=cuts, sight=unit(cuts), stem_start=cuts - axes * cut_offset[:, None],
        stem_axis=axes, stem_end=cut_offset + STEM_LENGTH,
    ), verdicts  # fmt: skip
