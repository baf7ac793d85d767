"""Which fruit a client follows, and the last sighting of each that it could name."""

from numbers import Integral

from fruit_perception.core.errors import InputError
from fruit_perception.core.followed import LOST, Followed
from fruit_perception.core.frame import Frame
from fruit_perception.core.target import Target
from fruit_perception.settings import Settings
from fruit_perception.stages.follow.look import Inspect
from fruit_perception.stages.follow.pursuit import Pursuit, Sighting

_FORGOTTEN = "The tracks were reset, so its id means nothing now. Name a fruit again."
_OTHER_FRAME = "This picture has no intrinsics, or no pose in the frame in which it was found."


class Follower:
    """Any thread may call `follow`. The rest is for the pipeline's thread."""

    def __init__(self, inspect: Inspect) -> None:
        self._inspect = inspect
        self._sightings: dict[int, Sighting] = {}
        self._wanted: Sighting | None = None
        self._pursued: Sighting | None = None
        self._pursuit: Pursuit | None = None

    def follow(self, target_id: int | None) -> None:
        """Raises InputError for an id that is not remembered, and then changes nothing."""
        sighting = self._sightings.get(int(target_id)) if isinstance(target_id, Integral) else None
        if target_id is not None and sighting is None:
            raise InputError(f"No tracked fruit has the id {target_id!r}.")
        # Naming the same fruit again keeps what was learned of it.
        if not (self._pursuit and self._wanted and self._wanted.target.id == target_id):
            self._wanted = sighting

    @property
    def id(self) -> int | None:
        """That of the fruit which a client has named."""
        return wanted.target.id if (wanted := self._wanted) else None

    def reset(self) -> None:
        """Ids start again, so the followed fruit is lost until another is named."""
        self._sightings, self._pursued, self._pursuit = {}, self._wanted, None

    def update(
        self, frame: Frame, now_sec: float, fault: str, settings: Settings, targets: list[Target]
    ) -> Followed | None:
        """Give it every frame. `fault` is why its colour or pose cannot be used, or ""."""
        if (wanted := self._wanted) is not self._pursued:
            self._pursued, self._pursuit = wanted, wanted and Pursuit(wanted, self._inspect)
        sightings = {}
        if settings.tracking:
            where = frame.result_frame_id, frame.transform_camera_to_target
            sightings = {each.id: Sighting(each, targets, *where, now_sec) for each in targets}
            self._remember(sightings, settings.track.max_tracks)
        if wanted is None:
            return None
        target, pursuit = wanted.target, self._pursuit
        if pursuit and pursuit.frame_id == frame.result_frame_id and frame.camera:
            limit = settings.follow.max_uncertainty
            return pursuit.update(frame, now_sec, sightings.get(target.id), fault, limit)
        reason = _OTHER_FRAME if pursuit else _FORGOTTEN
        return Followed(
            target.id, frame.stamp, frame.frame_id, LOST, reason, target.diameter, target.axis
        )

    def _remember(self, sightings: dict[int, Sighting], most: int) -> None:
        self._sightings.update(sightings)
        if len(self._sightings) > 2 * most:
            latest = sorted(self._sightings.values(), key=lambda each: each.now_sec)[-most:]
            self._sightings = {each.target.id: each for each in latest}
