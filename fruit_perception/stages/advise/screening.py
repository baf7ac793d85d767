"""What can be decided of a fruit before any approach is tried."""

import numpy as np

from fruit_perception.core.arrays import Array, length
from fruit_perception.core.frame import Frame
from fruit_perception.core.target import DRIVABLE, NOT_A_FRUIT
from fruit_perception.core.transforms import transform_points
from fruit_perception.settings.advise import AdviseSettings
from fruit_perception.settings.crops import Crop, Crops
from fruit_perception.settings.gripper import Gripper
from fruit_perception.stages.advise.choice import Choice
from fruit_perception.stages.advise.grips import PLAY, detachment
from fruit_perception.stages.outputs import Candidates, Locations, Vetoes

_MAX_ERROR = 0.8  # of the gripper's tolerance
_LEAST_SIZE, _LEAST_FRUIT = 0.5, 4  # of the median of at least so many fruit
_GRACE = 1.15  # a doubt that was absent must pass its limit by this much, so hints do not flicker


def screen(
    frame: Frame, locations: Locations, candidates: Candidates, error: Array,
    last: list[Choice | None], settings: AdviseSettings, gripper: Gripper, crops: Crops,
) -> list[Choice | None]:  # fmt: skip
    """`skip` or `look_again` for each fruit, or None for one worth picking.

    `error` is the root mean square error of its centre; `last`, the choice made for it before.
    """
    offset, base = locations.position, "camera"
    if settings.reach_from == "target_frame" and frame.transform_camera_to_target is not None:
        offset, base = transform_points(frame.transform_camera_to_target, offset), "base"
    columns = (
        candidates.species, candidates.ripeness, candidates.visible_fraction, locations.diameter,
        length(offset), error, _size_shares(candidates.species, locations.diameter),
    )  # fmt: skip
    # A gripper that closes in on a fruit hides a part of it.
    robot_shows = frame.robot_mask is not None and frame.robot_mask.any()
    verdicts: list[Choice | None] = []
    for species, ripeness, visible, diameter, distance, rms, share, before in zip(
        *(column.tolist() for column in columns), last, strict=True
    ):
        crop = crops[species]
        was_cleared = before and before.strategy in DRIVABLE
        grace = _GRACE if was_cleared else 1
        if unwanted := _why_unwanted(crop, ripeness, diameter, gripper):
            verdicts.append(Choice("skip", unwanted))
        elif distance > settings.reach:
            distance = np.ceil(distance * 100 - 1e-6) / 100
            reason = f"Out of reach: {distance:.2f} m from the {base}, past {settings.reach:g} m."
            verdicts.append(Choice("skip", reason))
        elif visible * grace < settings.min_visible and not (was_cleared and robot_shows):
            verdicts.append(Choice("look_again", f"Only {visible:.0%} of the fruit shows."))
        elif not rms <= _MAX_ERROR * grace * gripper.tolerance:
            verdicts.append(Choice("look_again", _too_uncertain(rms, gripper)))
        elif crop.pick in ("ripe", "turning_or_ripe") and ripeness == "unknown":
            verdicts.append(Choice("look_again", "Its ripeness cannot be told from here."))
        elif crop.pick == "ripe" and share * grace < _LEAST_SIZE:
            reason = "It is under half as wide as the others, so its depth may be a nearer leaf's."
            verdicts.append(Choice("look_again", reason))
        else:
            verdicts.append(None)
    return verdicts


def _size_shares(species: Array, diameters: Array) -> Array:
    """Each diameter as a share of its species' median, or 1 if those fruit are too few."""
    shares = np.ones(len(diameters))
    for name in set(species.tolist()):
        if len(own := diameters[species == name]) >= _LEAST_FRUIT:
            shares[species == name] = own / np.median(own)
    return shares


def with_vetoes(verdicts: list[Choice | None], vetoes: Vetoes) -> list[Choice | None]:
    """A veto replaces a verdict, unless that is `skip`: no second look would change it.

    That a thing is no fruit is always told, since the records go by it.
    """
    return [
        Choice(strategy, reason)
        if strategy and (not (old and old.strategy == "skip") or reason.startswith(NOT_A_FRUIT))
        else old
        for old, strategy, reason in zip(verdicts, vetoes.strategy, vetoes.reason, strict=True)
    ]


def _too_uncertain(error: float, gripper: Gripper) -> str:
    what = "The position of its cut" if gripper.kind == "cutter" else "Its position"
    more, less = _apart(error, _MAX_ERROR * gripper.tolerance)
    return f"{what} is uncertain by {more}, and this gripper needs {less} or less."


def _apart(more: float, less: float) -> tuple[str, str]:
    """Two lengths as text, each rounded away from the other so that they never read the same."""
    return f"{np.ceil(more * 1000 - 1e-6):.0f} mm", f"{np.floor(less * 1000 + 1e-6):.0f} mm"


def _why_unwanted(crop: Crop, ripeness: str, diameter: float, gripper: Gripper) -> str:
    if crop.is_too_unripe(ripeness):
        return "Not ripe yet: it is still turning." if ripeness == "turning" else "Unripe."
    if crop.pick == "large" and diameter < crop.pick_diameter:
        more, less = _apart(crop.pick_diameter, diameter)
        return f"Too small to pick: {less} across, under {more}."
    if detachment(crop, gripper) == "skip":
        return "Its stem must be cut, and this gripper has no blades."
    widest = gripper.opening - 2 * PLAY
    if gripper.kind != "cutter" and diameter > widest:
        more, less = _apart(diameter, widest)
        return f"Too large for the gripper: {more} across, over {less}."
    return ""
