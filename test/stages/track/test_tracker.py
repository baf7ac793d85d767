"""The tracker alone, fed noisy views of fruit whose places are known."""

import itertools

import cv2
import numpy as np
import pytest

from fruit_perception.core.camera import Camera
from fruit_perception.core.clock import Clock
from fruit_perception.core.frame import Frame
from fruit_perception.settings.track import TrackSettings
from fruit_perception.stages.outputs import Candidates, Locations
from fruit_perception.stages.track.tracker import Tracker

CAMERA = Camera(64, 36, 45, 45, 31.5, 17.5)
COLOR = np.zeros((36, 64, 3), np.uint8)
# Two of them touch.
FRUIT = np.array([
    [-0.25, 0.1, 0.8], [-0.1, -0.12, 0.7], [0, 0.05, 0.9], [0.075, 0.05, 0.9], [0.2, -0.1, 0.75],
    [0.3, 0.15, 0.85],
])  # fmt: skip
NOISE = 0.002


def pose(x=0.0, z=0.0, pan=0.0, roll=0.0):
    transform = np.eye(4)
    transform[:3, :3] = cv2.Rodrigues(np.array([0, pan, roll], float))[0]
    transform[:3, 3] = x, 0, z
    return transform


class Rig:
    """Shows the tracker one frame after another, and keeps each single and fused error."""

    def __init__(self, tf=True, rate=30, **settings):
        self.tracker, self.clock = Tracker(TrackSettings(**settings), itertools.count()), Clock()
        self.tf, self.interval = tf, 1 / rate
        self.random, self.time = np.random.default_rng(0), 0.0
        self.single, self.fused = [], []

    def see(self, fruit, camera=None, noise=NOISE, ripeness="ripe", visible=1.0, wall=0.3):
        """Gives the ids. The depth image is a flat `wall`, by default in front of every fruit."""
        camera = pose() if camera is None else camera
        true, count = (fruit - camera[:3, 3]) @ camera[:3, :3], len(fruit)
        position = true + self.random.normal(0, noise, true.shape)
        diameter, up = self.random.normal(0.075, noise, count), np.tile([0.0, -1, 0], (count, 1))
        views = Locations(
            np.arange(count), position, np.tile(noise**2 * np.eye(3), (count, 1, 1)), diameter,
            np.full(count, noise**2), diameter, up, position + up * (diameter[:, None] / 2 + 0.015),
        )  # fmt: skip
        labels = ("apple", 0.9, ripeness, "clear", visible)
        candidates = Candidates(np.arange(count), *(np.full(count, each) for each in labels))
        depth = np.full((36, 64), wall, np.float32)
        frame = Frame(COLOR, depth, CAMERA, self.time, "camera", camera if self.tf else None)
        tick = self.clock.tick(frame.frame_id, frame.stamp)
        self.locations, self.candidates = self.tracker.update(frame, views, candidates, tick)
        self.time += self.interval
        self.single.extend(np.linalg.norm(position - true, axis=1))
        self.fused.extend(np.linalg.norm(self.locations.position - true, axis=1))
        return self.candidates.id.tolist()

    def watch(self, fruit, frames, **options):
        return [self.see(fruit, **options) for _ in range(frames)][-1]

    @property
    def error_ratio(self):
        return np.mean(self.fused) / np.mean(self.single)


with_and_without_tf = pytest.mark.parametrize("tf", [True, False], ids=["tf", "no tf"])


def test_views_from_a_moving_arm_are_averaged():
    rig = Rig()
    for step in range(60):
        ids = rig.see(FRUIT, pose(0.003 * step, 0.002 * step, -0.004 * step, 0.01 * step))
        assert ids == list(range(6))
    assert rig.error_ratio < 0.5
    fused = rig.locations
    np.testing.assert_allclose(fused.diameter, 0.075, atol=0.001)
    heights = np.linalg.norm(fused.cut_point - fused.position, axis=1)
    np.testing.assert_allclose(heights, fused.length / 2 + 0.015, atol=1e-6)


def test_errors_that_repeat_are_not_averaged_away():
    rig = Rig()
    rig.watch(FRUIT, 200)
    deviations = np.sqrt(np.linalg.eigvalsh(rig.locations.covariance))
    assert (deviations > 0.7 * NOISE).all()
    assert (deviations < NOISE).all()


@pytest.mark.parametrize(("amplitude", "hertz", "ratio"), [(0.005, 0.5, 0.8), (0.02, 1, 1)])
def test_swaying_fruit_are_not_trailed(amplitude, hertz, ratio):
    rig = Rig()
    for _ in range(90):
        phases = 2 * np.pi * hertz * rig.time + np.arange(6)[:, None]
        assert rig.see(FRUIT + amplitude * np.sin(phases) * (0.9, 0.2, 0.4)) == list(range(6))
    assert rig.error_ratio < ratio


def test_a_poor_view_counts_for_little():
    rig = Rig()
    rig.watch(FRUIT, 20)
    rig.see(FRUIT, noise=0.008)
    assert np.mean(rig.fused[-6:]) < 0.3 * np.mean(rig.single[-6:])


def test_a_fruit_that_is_knocked_aside_is_followed_at_once():
    rig = Rig()
    rig.watch(FRUIT[:1], 60, noise=0.001)
    assert rig.see(FRUIT[:1] + np.array([0.03, 0, 0]), noise=0.001) == [0]
    assert rig.fused[-1] < 0.005


@pytest.mark.parametrize("count", [1, 2, 6])
def test_without_tf_positions_keep_up_with_a_camera_that_starts_and_stops(count):
    rig = Rig(tf=False, rate=10)
    for travelled in np.cumsum([0] * 10 + [0.06] * 3 + [0] * 5 + [-0.02] * 12):
        camera = pose(travelled, travelled / 3, -travelled / 2, travelled)
        assert rig.see(FRUIT[2 : 2 + count] if count == 1 else FRUIT[:count], camera) == list(
            range(count)
        )
    assert rig.error_ratio < 1.001


def test_without_tf_a_still_camera_still_gains():
    rig = Rig(tf=False)
    rig.watch(FRUIT, 40)
    assert rig.error_ratio < 0.85


@with_and_without_tf
def test_ids_survive_occlusion_while_the_camera_moves(tf):
    rig = Rig(tf)
    for step in range(60):
        rows = [0, 1, 4, 5] if 10 <= step < 50 else [5, 4, 3, 2, 1, 0] if step else list(range(6))
        assert rig.see(FRUIT[rows], pose(0.003 * step)) == rows


@with_and_without_tf
def test_ids_survive_a_second_with_nothing_seen(tf):
    rig = Rig(tf)
    ids = rig.watch(FRUIT, 5)
    rig.watch(FRUIT[:0], 30)
    assert rig.see(FRUIT, pose(0.15)) == ids


def test_ids_survive_looking_elsewhere():
    rig = Rig(rate=2)
    ids = rig.watch(FRUIT, 5)
    rig.watch(FRUIT[:0], 40, camera=pose(pan=2), wall=3)
    assert rig.see(FRUIT) == ids


@with_and_without_tf
def test_a_picked_fruit_goes_and_leaves_its_id_to_nobody(tf):
    rig = Rig(tf)
    rig.watch(FRUIT, 10)
    assert rig.watch(FRUIT[1:], 20, wall=2) == [1, 2, 3, 4, 5]
    assert len(rig.tracker) == 5
    assert rig.see(FRUIT)[0] == 6


def test_a_hole_in_the_depth_does_not_show_that_a_fruit_has_gone():
    rig = Rig()
    ids = rig.watch(FRUIT, 10)
    rig.watch(FRUIT[1:], 30, wall=0)
    assert rig.see(FRUIT) == ids


def test_a_fruit_behind_a_picked_one_gets_its_own_id():
    rig = Rig()
    rig.watch(FRUIT[2:3], 10)
    assert rig.see(FRUIT[2:3] * (1 + 0.075 / 0.9)) == [1]


def test_ripeness_is_voted_by_how_much_skin_each_view_showed():
    rig = Rig()
    rig.watch(FRUIT, 3, ripeness="turning")
    rig.watch(FRUIT, 5, ripeness="ripe", visible=0.3)
    rig.watch(FRUIT, 9, ripeness="unknown")
    assert set(rig.candidates.ripeness) == {"turning"}
    rig.watch(FRUIT, 3, ripeness="ripe")
    assert set(rig.candidates.ripeness) == {"ripe"}


def test_frames_without_stamps_are_followed():
    rig = Rig()
    rig.interval = 0
    for step in range(40):
        assert rig.see(FRUIT + np.array([0.002 * step, 0, 0])) == list(range(6))
    assert rig.error_ratio < 1


def test_a_view_in_which_a_place_is_hidden_does_not_keep_a_picked_fruit():
    rig = Rig()
    rig.watch(FRUIT, 10)
    for _ in range(20):
        rig.see(FRUIT[1:], wall=2)
        rig.see(FRUIT[1:], pose(0.2))
    assert len(rig.tracker) == 5


def test_fruit_are_forgotten_after_the_set_time():
    rig = Rig(rate=1, memory=5)
    rig.watch(FRUIT, 3)
    rig.watch(FRUIT[:1], 6)
    assert len(rig.tracker) == 1


def test_memory_is_bounded_along_a_row_of_ten_thousand_fruit():
    rig, most = Rig(max_tracks=500), 0
    columns, rows = np.divmod(np.arange(10_000), 10)
    row = np.stack([0.1 * columns, 0.1 * rows - 0.45, np.full(10_000, 1.2)], 1)
    for x in np.arange(0, 100, 0.4):
        in_view = np.flatnonzero(np.abs(row[:, 0] - x) < 0.75)
        assert rig.see(row[in_view], pose(x)) == in_view.tolist()
        most = max(most, len(rig.tracker))
    assert most <= 500 + 150
