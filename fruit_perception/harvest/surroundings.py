"""The map's hard things during one pick: in the arm's scene, and as a reason to stop."""

from collections.abc import Sequence

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.target import Obstacles
from fruit_perception.harvest.arm import Arm, MappedArm, Motion, joint_gap
from fruit_perception.harvest.boxes import boxes_round, cell_keys
from fruit_perception.harvest.grasps import tip_radius
from fruit_perception.harvest.intrusion import intruder
from fruit_perception.harvest.journal import Journal
from fruit_perception.harvest.outcome import Outcome, PickError
from fruit_perception.harvest.poses import translation
from fruit_perception.harvest.settings import PlannerSettings
from fruit_perception.harvest.sight import Sight
from fruit_perception.settings.gripper import Gripper

OUTSIDE, INSIDE = 0.02, 0.01
"""Metres. Cubes and boxes are larger than what they stand for. So those from this far outside the
gripper's stroke to this far inside it are left to the hint, which has judged it more finely."""
OWN_MARGIN, WRIST_LENGTH = 0.03, 0.15
"""What a camera sees this near to the gripper, or this far behind it, may be the robot."""
TRAIL_STEP = 0.02
MAP_LAG = 2.0
"""Seconds for which the map may still add the tool where it has been."""
WAY_STEP = 0.2
"""Radians of joint travel between two points of a free motion's way."""
AMONG_PLANTS, PLANTS_AHEAD, SHORTEST_WAY = 0.3, 0.05, 0.03
"""Metres. The tool is clear of the plants once the cubes this near are at least so far ahead."""
CLOSE = 0.3
"""A camera on the arm may have no depth while the tool is this near to the fruit."""


class Surroundings:
    """Poses are the tool centre point's. What is held and where the fruit hung is in `journal`."""

    def __init__(
        self, arm: Arm, sight: Sight, settings: PlannerSettings, gripper: Gripper, journal: Journal
    ) -> None:
        self._arm, self._sight, self._settings = arm, sight, settings
        self._gripper, self._journal = gripper, journal
        self._tcp = settings.tcp.transform
        self._planned_for = self._checked = sight.newest_map
        self._has_boxes = True  # A killed planner may have left some.
        self._way = np.zeros((0, 3))
        self._cubes_at_start = np.zeros(0, np.int64)
        self._trail: list[tuple[float, Array]] = []

    def refresh(
        self, joints: Array, at: Array | None = None, stroke: float = 0.0,
        drops: Sequence[Array] = (),
    ) -> None:  # fmt: skip
        """Give the arm, which is at `joints`, the newest map. Raises PickError.

        With `at`, room is left for the fruit, and for a gripper that comes `stroke` metres along
        its own axis to that pose. It is also left for the held fruit at the poses `drops`.
        """
        self._check(obstacles := self._sight.newest_map)
        self._planned_for, lately = obstacles, self._sight.clock.monotonic() - MAP_LAG
        self._trail = [each for each in self._trail[:-1] if each[0] > lately] + self._trail[-1:]
        if not isinstance(self._arm, MappedArm):
            return
        if obstacles is None or not len(obstacles.centres):
            self.clear()
            return
        points, fruit = obstacles.centres, self._journal.state.fruit
        tool = self._arm.pose_at(joints) @ self._tcp
        is_kept = self._gap_to_tool(points, tool) > OUTSIDE
        # Cubes that were on the tool at the start would bar its return. Later ones there count.
        keys, start = cell_keys(points, obstacles.size), self._journal.state.start
        if start is not None and joint_gap(joints, start) <= self._settings.joint_tolerance:
            self._cubes_at_start = keys[~is_kept]
        is_kept &= ~np.isin(keys, self._cubes_at_start)
        if at is not None:
            gap = self._gap_to_gripper(points, at, stroke)
            is_kept &= ((gap > OUTSIDE) | (gap < -INSIDE)) & (self._gap_to_fruit(points) > OUTSIDE)
        for pose in drops:  # The last fruit may have left cubes there as it was let go.
            is_kept &= self._gap_to_held(points, pose) > OUTSIDE
        focus = fruit.centre if fruit else tool[:3, 3]
        self._has_boxes = True
        self._arm.set_obstacles(boxes_round(points[is_kept], obstacles.size, focus))

    def clear(self) -> None:
        """Take the map out of the arm's scene. Raises PickError."""
        if self._has_boxes and isinstance(self._arm, MappedArm):
            self._arm.set_obstacles(np.zeros((0, 2, 3)))
            self._has_boxes = False

    def ways_out(self, joints: Array) -> list[tuple[Array, Array]]:
        """Lines back along the tool's axis, the longest first, until the plants are all ahead.

        There are none if they are so with these joints already.
        """
        obstacles = self._sight.newest_map
        if obstacles is None or not isinstance(self._arm, MappedArm):
            return []
        tool = self._arm.pose_at(joints) @ self._tcp
        local = (obstacles.centres - tool[:3, 3]) @ tool[:3, :3]
        ahead = local[np.linalg.norm(local, axis=1) < AMONG_PLANTS, 2]
        needed = min(PLANTS_AHEAD - ahead.min(initial=np.inf), AMONG_PLANTS)
        lengths = [needed * share for share in (1, 2 / 3, 1 / 3) if needed * share > SHORTEST_WAY]
        return [(tool, tool @ translation(np.array([0, 0, -length]))) for length in lengths]

    def expect(self, motion: Motion) -> None:
        """The arm is about to make this motion. Raises PickError."""
        stroke, self._checked = self._journal.state.stroke, None
        if stroke is not None:
            self._way = stroke[:, :3, 3]
        elif self._sight.newest_map and isinstance(self._arm, MappedArm):
            poses = np.array([self._arm.pose_at(each) for each in motion.waypoints(WAY_STEP)])
            self._way = (poses @ self._tcp)[:, :3, 3]
        else:
            self._way = self._way[:0]

    def check(self) -> None:
        """Raises PickError if something large has entered the way since the last `refresh`."""
        self._check(self._sight.newest_map)

    def needs_depth(self) -> bool:
        """False while the tool is so near to a followed fruit that its camera may have none."""
        state = self._journal.state
        if not (state.is_followed and state.fruit):
            return True
        return bool(np.linalg.norm(self._tool()[:3, 3] - state.fruit.centre) > CLOSE)

    def _check(self, obstacles: Obstacles | None) -> None:
        if obstacles is None or not self._settings.execute:
            return
        tool = self._tool()
        if not self._trail or np.abs(tool - self._trail[-1][1]).max() > TRAIL_STEP:
            self._trail.append((self._sight.clock.monotonic(), tool))
        if obstacles is not self._checked and obstacles is not self._planned_for:
            self._require_free(obstacles, tool[:3, 3])
        self._checked = obstacles

    def _require_free(self, obstacles: Obstacles, tool: Array) -> None:
        passed = np.linalg.norm(self._way - tool, axis=1).argmin() if len(self._way) else 0
        way = np.vstack([tool, self._way[passed:]])
        point = intruder(obstacles, self._planned_for, way, self._gripper.body_radius, self._is_own)
        if point is not None:
            where = ", ".join(f"{each:.2f}" for each in point)
            message = f"Something large has entered the tool's way, at ({where}) m."
            raise PickError(Outcome.OBSTRUCTED, message)

    def _is_own(self, points: Array) -> Array:
        """The map trails the arm, so every pose since the last `refresh` counts."""
        is_own = self._gap_to_fruit(points) < OWN_MARGIN
        for _, pose in reversed(self._trail):
            if is_own.all():
                break
            is_own |= self._gap_to_tool(points, pose, WRIST_LENGTH) < OWN_MARGIN
        return is_own

    def _tool(self) -> Array:
        return self._arm.pose_of(self._settings.tool_link) @ self._tcp

    def _gap_to_tool(self, points: Array, pose: Array, extension: float = 0.0) -> Array:
        """To the gripper and the fruit that it holds."""
        gap = self._gap_to_gripper(points, pose, extension)
        return np.asarray(np.minimum(gap, self._gap_to_held(points, pose)))

    def _gap_to_held(self, points: Array, pose: Array) -> Array:
        if (held := self._journal.state.held) is None:
            return np.full(len(points), np.inf)
        centre = (pose @ np.linalg.inv(self._tcp) @ [*held.centre, 1])[:3]
        return np.asarray(np.linalg.norm(points - centre, axis=1) - held.radius)

    def _gap_to_gripper(self, points: Array, pose: Array, extension: float) -> Array:
        """To its two cylinders, each made longer towards the arm. It is negative inside them."""
        gripper, local = self._gripper, (points - pose[:3, 3]) @ pose[:3, :3]
        behind, aside = -local[:, 2], np.hypot(local[:, 0], local[:, 1])
        tip = tip_radius(gripper, self._journal.state.opening or gripper.opening)
        gaps = [
            np.max([aside - radius, front - behind, behind - back - extension], axis=0)
            for radius, front, back in (
                (tip, -gripper.overhang, gripper.tip_length),
                (gripper.body_radius, gripper.tip_length, gripper.length),
            )
        ]
        return np.asarray(np.minimum(*gaps))

    def _gap_to_fruit(self, points: Array) -> Array:
        if (fruit := self._journal.state.fruit) is None:
            return np.full(len(points), np.inf)
        return np.asarray(np.linalg.norm(points - fruit.centre, axis=1) - fruit.radius)
