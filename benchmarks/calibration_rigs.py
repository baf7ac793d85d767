"""Badly calibrated rigs: rendered frames, and fruit as locate would report them, unrendered."""

import pickle
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np
from scipy.spatial.transform import Rotation

from fruit_perception import Frame
from fruit_perception.calibration.recording import Recording
from fruit_perception.simulation import build_scene, default_camera, look_at, render
from fruit_perception.stages.calibration.check import CalibrationCheck
from fruit_perception.stages.outputs import Locations, Vetoes

MIDDLE = np.array([0.8, 0.0, 1.0])
TIMES = np.arange(40) / 5
_PICTURE = np.zeros((2, 2, 3), np.uint8)


def looking_from(yaw, pitch=0.0, roll=0.0, distance=0.7, aim=(0, 0, 0)):
    towards = np.array([np.cos(yaw) * np.cos(pitch), np.sin(yaw) * np.cos(pitch), np.sin(pitch)])
    return look_at(MIDDLE - distance * towards, MIDDLE + aim, roll)


def survey(time):
    """Round the fruit, up and down, nearer, and rolling: one lap in 8 s."""
    phase = time * np.pi / 4
    angles = (0.45, 0.3, 0.5) * np.sin(phase * np.array([1, 2, 1.5]))
    aim = 0.08 * np.array([0, np.cos(3 * phase), np.sin(2.5 * phase)])
    return looking_from(*angles, 0.68 + 0.12 * np.cos(2.5 * phase), aim)


def orbit(time):
    return looking_from(0.4 * np.sin(time * np.pi / 4))


def slide(time):
    """Sideways, without turning."""
    pose = looking_from(0)
    pose[1, 3] += 0.05 * time - 0.2
    return pose


def mast(time):
    """A fixed camera, 57 degrees to the side."""
    return looking_from(-1.0, 0.2, 0, 0.9)


def mount_error(seed, degrees=2.0, metres=0.015):
    """A 4x4 correction of this size, in random directions."""
    axis, direction = Rotation.random(2, seed).apply([1, 0, 0])
    correction = np.eye(4)
    correction[:3, :3] = Rotation.from_rotvec(np.radians(degrees) * axis).as_matrix()
    correction[:3, 3] = metres * direction
    return correction


def miss(found, true):
    """Between two corrections: metres at a point 0.5 m ahead, and degrees."""
    turn = Rotation.from_matrix(found[:3, :3].T @ true[:3, :3]).magnitude()
    return np.linalg.norm((found - true) @ [0, 0, 0.5, 1]), np.degrees(turn)


def rendered(seed, species, sway, path=survey, times=TIMES, cache=None, size=(848, 480)):
    """Frames with true poses, and the true centres (N, 3) of each. `cache` is a folder."""
    file = cache and Path(cache) / f"{seed}-{species}-{sway}-{path.__name__}-{len(times)}.pickle"
    if file and file.exists():
        return pickle.loads(file.read_bytes())
    scene, views = build_scene(seed, species, fruit=12, sway=sway), []
    for time in times:
        pose, home = path(time), scene.home[:3, 3]
        pose[:3, 3] = home + (pose[:3, 3] - home) * scene.distance / MIDDLE[0]
        view = render(scene, default_camera(*size), pose, 1 + time)
        views.append((view.frame, np.array([fruit.centre_world for fruit in view.fruit])))
    if file:
        file.write_bytes(pickle.dumps(views))
    return views


def misplaced(frame, correction, name=Frame.frame_id):
    """The frame with the pose that needs this correction."""
    pose = frame.transform_camera_to_target @ np.linalg.inv(correction)
    return replace(frame, transform_camera_to_target=pose, frame_id=name)


@dataclass
class Rig:
    """One camera. Its true pose is `path(time)`, and tf's is that times the inverse correction."""

    path: object = survey
    correction: np.ndarray = field(default_factory=lambda: np.eye(4))
    depth_scale: float = 1.0
    delay_sec: float = 0.0
    pose_noise: float = 0.0
    name: str = "wrist_optical"


class Plants:
    """Each fruit has noise of 2 mm in range and 1 mm across, half of which follows the viewpoint.

    Wind of amplitude `sway` moves all fruit together, in swings and gusts, and each on its own.
    """

    def __init__(self, seed, count=14, sway=0.0, false=0.0, diameter=0.075):
        self.rng = rng = np.random.default_rng(seed)
        self.sway, self.false = sway, false
        centres = []
        while len(centres) < count:
            centre = MIDDLE + rng.uniform(-1, 1, 3) * (0.1, 0.4, 0.25)
            if all(np.linalg.norm(centre - other) > diameter for other in centres):
                centres.append(centre)
        self.centres = np.array(centres)
        self.diameters = diameter * rng.uniform(0.85, 1.15, count)
        self._bias = rng.normal(0, 3, (count, 3, 3)), rng.uniform(0, 7, (count, 3))
        self._swings = rng.uniform(2, 7, (count + 1, 3)), rng.uniform(0, 7, (count + 1, 3))
        self._gusts = rng.uniform(0.3, 1.2, 3), rng.uniform(0, 7, 3)

    def at(self, time):
        swings, gusts = (np.sin(rate * time + phase) for rate, phase in (self._swings, self._gusts))
        wind = 0.7 * swings[0] + 0.5 * gusts + 0.3 * swings[1:]
        return self.centres + self.sway * wind * (0.8, 0.7, 0.3)

    def seen(self, rig, time):
        """The frame, its locations, and their true centres in the target frame."""
        rng, pose, centres = self.rng, rig.path(time), self.at(time)
        points = (centres - pose[:3, 3]) @ pose[:3, :3]
        shown = (np.abs(points[:, :2]) < points[:, 2:] * (0.7, 0.4)).all(1)
        shown &= rng.random(len(points)) > 0.15
        bias = np.sin(self._bias[0] @ pose[:3, 3] + self._bias[1])
        points += (bias + 0.7 * rng.normal(size=points.shape)) * (0.001, 0.001, 0.002)
        extra = rng.poisson(self.false * shown.sum())
        false = rng.uniform(-1, 1, (extra, 3)) * (0.4, 0.25, 0.1) + (0, 0, 0.7)
        order = rng.permutation(shown.sum() + extra)
        points = np.vstack([points[shown], false])[order] / rig.depth_scale
        truth = np.vstack([centres[shown], np.full((extra, 3), np.nan)])[order]
        diameter = np.append(self.diameters[shown], rng.choice(self.diameters, extra))[order]
        count = len(points)
        locations = Locations(
            np.arange(count), points, np.tile(np.diag([1e-6, 1e-6, 4e-6]), (count, 1, 1)),
            diameter * rng.normal(1, 0.03, count), np.zeros(count), diameter, points, points,
        )  # fmt: skip
        stated = rig.path(time + rig.delay_sec) @ np.linalg.inv(rig.correction)
        if rig.pose_noise:
            stated = stated @ mount_error(rng, np.degrees(rig.pose_noise), rig.pose_noise)
        frame = Frame(_PICTURE, None, None, time + rig.delay_sec, rig.name, stated)
        return frame, locations, truth


def record(plants, *rigs, times=TIMES):
    """By default 40 frames of each camera, in 8 s."""
    recording = Recording()
    for time in times:
        for rig in rigs:
            frame, locations, _ = plants.seen(rig, time)
            recording.add(frame, lambda _, seen=locations: (seen, Vetoes.none(len(seen))))
    return recording


@dataclass
class Checked:
    """What the run-time check made of one frame. `errors` are the true ones, in metres."""

    camera: str
    warnings: list
    errors: np.ndarray
    stated: np.ndarray
    vetoes: Vetoes


def watch(plants, *rigs, times=None, check=None, tolerance=0.015):
    """Run the check, by default for 8 s at 15 Hz."""
    check, results = check or CalibrationCheck(), []
    for time in np.arange(120) / 15 if times is None else times:
        for rig in rigs:
            frame, locations, truth = plants.seen(rig, time)
            vetoes, warnings = Vetoes.none(len(locations)), []
            widened = check.check(frame, locations, locations, vetoes, warnings, time, tolerance)
            pose = frame.transform_camera_to_target
            errors = locations.position @ pose[:3, :3].T + pose[:3, 3] - truth
            stated = np.sqrt(widened.covariance.trace(axis1=1, axis2=2))
            errors = np.linalg.norm(errors, axis=1)
            results.append(Checked(rig.name, warnings, errors, stated, vetoes))
    return results
