"""Choose the views of a recording to fit, and match their fruit."""

from itertools import count, pairwise

import numpy as np

from fruit_perception.calibration.recording import Recording
from fruit_perception.core.arrays import Array, length
from fruit_perception.core.errors import InputError
from fruit_perception.stages.calibration.adjustment import (
    offsets_from_landmarks,
)
from fruit_perception.stages.calibration.landmarks import (
    MAX_SHIFT,
    MAX_TURN_RAD,
    MIN_LANDMARKS,
    Landmarks,
    shared_landmarks,
)
from fruit_perception.stages.calibration.model import (
    DELAY,
    in_target_frame,
)
from fruit_perception.stages.calibration.views import Sightings, travel

# After a longer pause, and ten times the usual one, the fruit may be other ones.
_MEMORY_SEC = 60.0
_MOST_VIEWS, _RUN = 96, 4
_REST_TRAVEL = 0.0002  # metres that a view counts for, even at rest
# The fit has failed if the typical sighting stays this many diameters from its landmark.
_MAX_RESIDUAL_DIAMETERS = 0.4
_MIN_MATCHED_SHARE = 0.4
LIMITS = (
    f"The mount in tf must be right within about {np.degrees(MAX_TURN_RAD):.0f} degrees and "
    f"{MAX_SHIFT * 100:.0f} cm, and the plants must stand still in the target frame."
)


def chosen_views(views: list[Sightings]) -> list[Sightings]:
    """At most _MOST_VIEWS, shared by the cameras. They come in runs, which see the same fruit."""
    by_camera: dict[int, list[Sightings]] = {}
    for view in views:
        by_camera.setdefault(view.camera[0], []).append(view)
    chosen: list[Sightings] = []
    most = max(_MOST_VIEWS // len(by_camera), _RUN)
    for own in by_camera.values():
        run = np.arange(_RUN) * min(len(own) // most, 6)
        poses = [view.transform_camera_to_target[0] for view in own[: len(own) - run[-1]]]
        # Spaced by travel, so that a long rest does not take them all.
        progress = np.cumsum([0, *(travel(*pair) + _REST_TRAVEL for pair in pairwise(poses))])
        starts = progress.searchsorted(np.linspace(0, progress[-1], most // _RUN))
        chosen += [own[i] for i in np.unique(starts[:, None] + run)] if len(own) > most else own
    return sorted(chosen, key=lambda view: view.view[0])


def matched_sightings(
    recording: Recording, views: list[Sightings], errors: Array, doubt: float
) -> Sightings:
    """The sightings of fruit that were seen more than once, as far as `errors` let them match."""
    sightings, new_ids = Sightings.joined(*views), count()
    for number, path in enumerate(recording.paths.values()):
        own = sightings.camera == number
        # The mean velocity over the delay.
        middle_sec = sightings.time_sec[own] - errors[number, DELAY] / 2
        sightings.velocity[own] = path.velocity_at(middle_sec)
    points = in_target_frame(sightings, errors)
    own_times = [[v.time_sec[0] for v in views if v.camera[0] == n] for n in range(len(errors))]
    pauses = [pause for times in own_times for pause in np.diff(times)] or [0.0]
    memory_sec = max(_MEMORY_SEC, 10 * float(np.median(pauses)))
    landmarks = [Landmarks(new_ids, memory_sec) for _ in recording.paths]
    for view in views:
        rows = sightings.view == view.view[0]
        sightings.landmark[rows] = landmarks[view.camera[0]].identify(view, points[rows], doubt)
    sightings.landmark = shared_landmarks(sightings, points, doubt)
    sightings = sightings.repeated()
    if (found := len(np.unique(sightings.landmark))) < MIN_LANDMARKS:
        raise InputError(
            f"Only {found} fruit could be followed from one view to another, and at least "
            f"{MIN_LANDMARKS} are needed. Keep the same fruit in view while the camera moves. "
            f"{LIMITS}"
        )
    return sightings


def check_agreement(sightings: Sightings, errors: Array, located: int) -> None:
    """Raises InputError if few of the `located` sightings match, or the fit leaves them apart."""
    offsets = length(offsets_from_landmarks(sightings.landmark, in_target_frame(sightings, errors)))
    if len(sightings) < _MIN_MATCHED_SHARE * located:
        sign = f"only {len(sightings)} of {located} sightings match another"
    elif np.median(offsets / sightings.diameter) > _MAX_RESIDUAL_DIAMETERS:
        sign = f"they stay {np.median(offsets) * 1000:.0f} mm from their places"
    else:
        return
    raise InputError(f"No mount makes the fruit stand still: {sign}. {LIMITS}")
