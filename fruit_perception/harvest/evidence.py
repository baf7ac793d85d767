"""What the gripper and the camera prove of a pick, once the tool is out of the tree."""

from collections.abc import Sequence

from fruit_perception.core.target import Target
from fruit_perception.harvest.outcome import Outcome, PickError
from fruit_perception.harvest.queue import is_at, is_same
from fruit_perception.harvest.sight import View
from fruit_perception.harvest.watch import Views


def doubt_about(
    target: Target, holds: bool | None, seen_at_grip: bool, before: Views, after: Sequence[Views],
    is_followed_in_place: bool,
) -> PickError | None:  # fmt: skip
    """Why the fruit does not count as picked. None if it does.

    `holds` is the gripper's answer, if it can tell. `seen_at_grip` is whether a camera saw the
    fruit in its place with the tool on it. `before` are the views before the approach, and `after`
    are views after the retreat, from about the same place. `is_followed_in_place` is of that time
    too. That following has lost the fruit proves nothing.

    Only with `not_confirmed` may the gripper hold a fruit.
    """
    in_place = [
        [seen.id for view in views.values() for seen in view.targets if is_at(target, seen)]
        for views in after
    ]
    if is_followed_in_place:
        in_place[-1].append(target.id)
    # A neighbour may swing into the place, so only the fruit's own id shows an empty gripper.
    if (holds is False and any(in_place)) or (holds is None and target.id in in_place[-1]):
        return PickError(Outcome.NOT_DETACHED, "The fruit is still on the tree.")
    would_see_it = any(
        _shows_as_much(views[camera], before[camera], target)
        for views in after
        for camera in views.keys() & before.keys()
    )
    if holds is False and would_see_it:
        return PickError(Outcome.DROPPED, "The fruit is gone, but the gripper is empty.")
    if holds is False:
        return PickError(Outcome.GRIP_FAILED, "The gripper lost its hold on the fruit.")
    if any(in_place):
        reason = "A fruit hangs in its place."
    elif holds:
        return None
    elif not seen_at_grip:
        reason = "The gripper cannot tell, and the camera did not see the fruit at the grip."
    elif not would_see_it:
        reason = "The gripper cannot tell, and the camera may be missing the fruit."
    else:
        return None
    return PickError(Outcome.NOT_CONFIRMED, f"Fruit {target.id} may not be picked. {reason}")


def _shows_as_much(view: View, before: View, target: Target) -> bool:
    """A view without the fruit proves nothing if its neighbours have vanished too, if it has a
    new warning, or if this camera did not see the fruit before."""
    others = [other for other in before.targets if not is_at(target, other)]
    if len(others) == len(before.targets) or set(view.warnings or ()) - set(before.warnings or ()):
        return False
    return not others or any(
        is_same(other, seen.id, seen.position) for other in others for seen in view.targets
    )
