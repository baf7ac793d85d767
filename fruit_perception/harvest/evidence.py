"""What the gripper and the camera prove of a pick, once the tool is out of the tree."""

from collections.abc import Sequence

from fruit_perception.core.target import Target
from fruit_perception.harvest.outcome import Outcome, PickError
from fruit_perception.harvest.queue import is_at, is_same
from fruit_perception.harvest.sight import View


def doubt_about(
    target: Target, holds: bool | None, seen_at_grip: bool, before: View, after: Sequence[View]
) -> PickError | None:
    """Why the fruit does not count as picked. None if it does.

    `holds` is the gripper's answer, if it can tell. `seen_at_grip` is whether the camera saw the
    fruit in its place with the tool on it. `before` is the view before the approach, and `after`
    are views after the retreat, from about the same place.

    The gripper is empty for `not_detached` and `dropped`, and may hold fruit for `not_confirmed`.
    """
    in_place = [[seen.id for seen in view.targets if is_at(target, seen)] for view in after]
    # A neighbour may swing into the place, so only the fruit's own id shows an empty gripper.
    if (holds is False and any(in_place)) or (holds is None and target.id in in_place[-1]):
        return PickError(Outcome.NOT_DETACHED, "The fruit is still on the tree.")
    if holds is False:
        return PickError(Outcome.DROPPED, "The fruit is gone, but the gripper is empty.")
    if any(in_place):
        reason = "A fruit hangs in its place."
    elif holds:
        return None
    elif not seen_at_grip:
        reason = "The gripper cannot tell, and the camera did not see the fruit at the grip."
    elif not any(_shows_as_much(view, before, target) for view in after):
        reason = "The gripper cannot tell, and the camera sees less than before."
    else:
        return None
    return PickError(Outcome.NOT_CONFIRMED, f"Fruit {target.id} may not be picked. {reason}")


def _shows_as_much(view: View, before: View, target: Target) -> bool:
    """A view without the fruit proves nothing if all its neighbours have vanished too."""
    if not set(view.warnings or ()) <= set(before.warnings or ()):
        return False
    others = [other for other in before.targets if not is_at(target, other)]
    return not others or any(
        is_same(other, seen.id, seen.position) for other in others for seen in view.targets
    )
