"""The simulated arm on many trees, beside a baseline that drives straight at the first view.

See docs/simulated_harvest.md for the method. Each tree's tally is printed as it ends.
"""

import argparse
import sys
import time
from collections.abc import Mapping
from contextlib import suppress
from itertools import product
from typing import Any

import numpy as np

from fruit_perception import Perception, Settings, Target
from fruit_perception.core.arrays import Array
from fruit_perception.harvest.grasps import ROLLS
from fruit_perception.harvest.outcome import Outcome, PickError
from fruit_perception.harvest.poses import rolled, separation, translation
from fruit_perception.settings.keep_out import KeepOut
from fruit_perception.simulated_harvest.arm import SimulatedArm
from fruit_perception.simulated_harvest.layout import (
    FASTEST,
    Conditions,
    perception_settings,
    planner_settings,
    set_up,
)
from fruit_perception.simulated_harvest.run import SimulatedHarvest
from fruit_perception.simulated_harvest.tally import TrueTally
from fruit_perception.simulated_harvest.timeline import Timeline
from fruit_perception.simulation import look_at

SPEEDS = {"default": {}, "fastest": FASTEST}


class BlindTimeline(Timeline):
    def _is_frame_due(self, is_still: bool) -> bool:
        return False


class Straight:
    """One frame, then each fruit that looks ripe, nearest first, along its line of sight.

    It has the product's positions, ripeness, arm, speeds and twist, and no hints, map or second
    look. It goes from the bin directly to the next fruit.
    """

    def __init__(
        self, conditions: Conditions, perception: Perception, planner: Mapping[str, Any]
    ) -> None:
        self._settings = planner_settings(perception.settings, planner)
        self._cell, camera, self._referee = set_up(conditions, perception.settings)
        perception.reset()
        self._eye = camera.calibrated_pose()[:3, 3]
        self._targets = perception.process(camera.frame()).targets
        self._timeline = BlindTimeline(self._cell, camera, perception)
        self._arm = SimulatedArm(self._cell, self._timeline, self._settings.speed.scaling)
        self._arm.set_keep_out(KeepOut(self._settings.keep_out).corners)
        self._transform_flange_to_tool = np.linalg.inv(self._settings.tcp.transform)

    def run(self) -> TrueTally:
        ripe = [target for target in self._targets if target.ripeness == "ripe"]
        for target in sorted(ripe, key=lambda each: np.linalg.norm(each.position - self._eye)):
            motions = self._arm.motions
            with suppress(PickError):
                self._take(target)
            self._arm.open(self._cell.gripper.opening)
            if self._arm.motions > motions:
                self._referee.end_attempt()
        return self._referee.tally()

    def _take(self, target: Target) -> None:
        grasp, arm, settings = look_at(self._eye, target.position), self._arm, self._settings
        grasp[:3, 3] = target.position - grasp[:3, 2] * target.diameter / 2
        back = translation(np.array([0, 0, -self._cell.gripper.standoff]))
        if arm.solve(grasp @ self._transform_flange_to_tool, self._cell.robot.home) is None:
            return
        self._go_to([grasp @ back])
        self._line(grasp)
        arm.close()
        self._timeline.sleep(settings.grip.wait)
        if arm.holds_fruit():
            grasp = rolled(grasp, settings.detach.twist)
            self._line(grasp)
        self._line(grasp @ back)
        if arm.holds_fruit():
            self._go_to([rolled(settings.drop.transform, roll) for roll in ROLLS])
            self._timeline.sleep(settings.grip.wait)

    def _go_to(self, poses: list[Array]) -> None:
        at, home = self._arm.joints(), self._cell.robot.home
        solved = (self._arm.solve(pose @ self._transform_flange_to_tool, home) for pose in poses)
        solutions = [joints for joints in solved if joints is not None]
        if not solutions:
            raise PickError(Outcome.UNREACHABLE, "")
        goal = min(solutions, key=lambda joints: np.abs(joints - at).sum())
        self._arm.execute(self._arm.plan(at, goal), lambda: None)

    def _line(self, pose: Array) -> None:
        length, speed = separation(self._cell.tool(), pose)[0], self._settings.speed
        goal = pose @ self._transform_flange_to_tool
        motion = self._arm.plan_line(self._arm.joints(), [goal])[0]
        if len(motion.times) > 1:
            rates = np.abs(np.diff(motion.positions, axis=0)).max(1) / np.diff(motion.times)
            factor = max(1, rates.max() / speed.joint, 2 * length / motion.times[-1] / speed.tool)
            self._arm.execute(motion.slowed(factor), lambda: None)


DRIVERS = {"product": SimulatedHarvest, "straight": Straight}


def row(tally: TrueTally) -> str:
    def share(count: int, total: int) -> str:
        return f"{count} of {total} ({count / max(total, 1):.1%})"

    cells = [
        share(tally.binned_reachable, tally.reachable),
        share(tally.binned, tally.ripe),
        tally.binned_cleanly,
        share(tally.struck_attempts, tally.attempts),
        tally.unripe_picked,
        f"{tally.seconds / max(tally.binned, 1):.1f}",
    ]
    return " | ".join(map(str, cells))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trees", type=int, default=20)
    parser.add_argument("--first-seed", type=int, default=1000)
    parser.add_argument("--speeds", nargs="+", choices=SPEEDS, default=list(SPEEDS))
    parser.add_argument("--wind", type=float, default=0.0, help="the sway in metres")
    parser.add_argument("--calibration-error", type=float, default=0.0, help="in metres")
    asked = parser.parse_args()
    perception = Perception(perception_settings(Settings(threads=1)))
    totals = {key: TrueTally() for key in product(DRIVERS, asked.speeds)}
    for seed in range(asked.first_seed, asked.first_seed + asked.trees):
        conditions = Conditions(seed, wind=asked.wind, calibration_error=asked.calibration_error)
        for driver, speed in totals:
            started, planner = time.process_time(), {**SPEEDS[speed], "pick_log.frame_budget": 0}
            tally = DRIVERS[driver](conditions, perception, planner).run()
            totals[driver, speed] += tally
            cost = f"{time.process_time() - started:.0f} CPU s"
            print(seed, driver, speed, cost, tally, file=sys.stderr, flush=True)
    print(
        "| Driver | Speed | Reachable ripe fruit in the bin | Of all ripe fruit | Without a strike "
        "| Attempts with a strike | Unripe picked | Seconds a fruit |"
    )
    print("|---" * 8 + "|")
    for (driver, speed), tally in totals.items():
        print(f"| {driver} | {speed} | {row(tally)} |")
    for (driver, speed), tally in totals.items():
        strikes = (f"{' on '.join(what)} {count}" for what, count in tally.strikes.most_common())
        print(f"{driver}, {speed}: {', '.join(strikes) or 'no strike'}")


if __name__ == "__main__":
    main()
