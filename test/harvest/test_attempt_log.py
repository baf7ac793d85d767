"""picks.jsonl, and the frames of failed picks."""

import json
import shutil

import numpy as np
import pytest
from numpy.testing import assert_array_equal

from fruit_perception import Camera, Frame, InputError, Settings
from fruit_perception.harvest.outcome import Outcome
from fruit_perception.harvest.poses import translation
from fruit_perception.harvest.settings import PlannerSettings
from fruit_perception.harvest.sight import View
from fruit_perception.io.notes import Notes
from fruit_perception.io.pick_log import read_picks
from fruit_perception.io.robot.urdf import parse_robot
from fruit_perception.io.source import open_recording

CAMERA = Camera(width=64, height=48, fx=50.0, fy=50.0, cx=32.0, cy=24.0)
FRAME_MB = 64 * 48 * 5 / 1e6


@pytest.fixture
def robot(gantry, tmp_path):
    return gantry(state_folder=tmp_path / "state", pick_log={"folder": tmp_path / "log"})


def lines(robot):
    return [json.loads(line) for line in robot.picker.log_file.read_text().splitlines()]


def film(robot, stamps):
    """Noise, which PNG cannot make smaller, in memory that each frame uses again."""
    color, depth, shown = np.empty((48, 64, 3), np.uint8), np.empty((48, 64), np.uint16), {}
    for stamp in stamps:
        random = np.random.default_rng(int(stamp * 100))
        color[:], depth[:] = (random.integers(0, 2**15, each.shape) for each in (color, depth))
        frame = Frame(color, depth, CAMERA, stamp, "camera", np.eye(4), "base_link")
        robot.see(View(stamp, [], frame=frame))
        shown[stamp] = color.copy(), depth.copy()
    return shown


def test_each_attempt_is_one_line_and_a_plan_is_none(robot):
    robot.reaches = lambda pose: pose[1, 3] < 0.1
    results = [robot.pick(preview=True), robot.pick(), robot.pick(), robot.pick(7)]
    picked, failed = lines(robot)
    wanted = {"id": 1, "outcome": "picked", "detached": True, "position": [0.8, 0, 1]}
    assert {name: picked[name] for name in wanted} == wanted
    assert (failed["outcome"], failed["phase"]) == ("unreachable", "reach")
    assert failed["message"] == results[2].message and picked["stamp"] < failed["stamp"]
    assert {"travel", "grip", "return"} <= picked["phases_sec"].keys()


@pytest.mark.parametrize(("moment", "detached"), [("mid_travel", False), ("mid_place", True)])
def test_an_attempt_that_a_kill_ended_is_added_at_the_next_start(robot, tmp_path, moment, detached):
    robot.restart(drop={"frame": "base_link", "z": 0.5})
    robot.on[moment] = lambda: shutil.copytree(tmp_path / "state", tmp_path / "at_the_kill")
    robot.pick()
    robot.on = {}
    robot.restart(state_folder=tmp_path / "at_the_kill", pick_log={"folder": ""})
    robot.pick(7), robot.pick(7)
    assert [(e["id"], e["outcome"], e["detached"]) for e in lines(robot)] == [
        (1, "cancelled", detached)
    ]


@pytest.mark.parametrize("tail", [b'{"version": 1, "ti', b"\0" * 99, b"[1]\n", b"[" * 99_999])
def test_a_damaged_line_spoils_no_other(robot, tail):
    robot.pick()
    with robot.picker.log_file.open("ab") as file:
        file.write(tail)
    robot.pick()
    records = read_picks(robot.picker.log_file, notes := Notes())
    assert [each.id for each in records] == [1, 2]
    assert "line 2" in next(iter(notes))


@pytest.mark.parametrize("change", [{"stamp": np.nan}, {"position": [0, 1]}, {"outcome": None}])
def test_a_line_with_a_wrong_value_is_damaged(robot, change):
    robot.pick()
    robot.picker.log_file.write_text(json.dumps(lines(robot)[0] | change))
    assert read_picks(robot.picker.log_file, notes := Notes()) == []
    assert "damaged" in next(iter(notes))


def test_a_log_that_an_editor_saved_reads_the_same_and_a_newer_one_is_refused(robot):
    robot.pick(), robot.pick()
    file, notes = robot.picker.log_file, Notes()
    clean, data = read_picks(file, notes), file.read_bytes()
    file.write_bytes(b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n\r\n"))
    assert read_picks(file, notes) == clean and not list(notes)
    file.write_bytes(data.replace(b'"version": 1', b'"version": 2'))
    with pytest.raises(InputError, match="version 2"):
        read_picks(file, notes)


def test_a_log_that_cannot_be_written_is_told_and_made_up_for(robot, tmp_path):
    (tmp_path / "log").touch()
    result = robot.pick()
    assert result.outcome is Outcome.PICKED and "pick_log.folder" in result.message
    (tmp_path / "log").unlink()
    robot.pick()
    assert [(each["id"], each["outcome"]) for each in lines(robot)] == [
        (1, "picked"),
        (2, "picked"),
    ]


def test_a_failed_pick_keeps_the_seconds_before_its_failure_for_replay(robot, tmp_path):
    shown = film(robot, np.arange(0, 20, 1 / 8))
    robot.pick()
    robot.comes_off = False
    robot.on["return"] = lambda: film(robot, range(20, 40))
    robot.pick()
    picked, failed = lines(robot)
    assert picked["frames"] is None
    folder, settings = tmp_path / "log" / failed["frames"], Settings(target_frame="base_link")
    with open_recording(folder, settings, Notes()) as recording:
        frames = list(recording.frames())
    assert [frame.stamp for frame in frames] == np.arange(11.75, 20, 0.25).tolist()
    for frame in frames:
        assert_array_equal(frame.color, shown[frame.stamp][0])
        assert_array_equal(frame.depth, shown[frame.stamp][1])


def test_kept_frames_hold_the_mask_of_the_described_robot(robot, tmp_path):
    ball = '<visual><geometry><sphere radius="0.1"/></geometry></visual>'
    described = parse_robot(f'<robot name="arm"><link name="cup">{ball}</link></robot>')
    pose = described.at({"cup": translation(np.array([0, 0, 0.5]))})
    images = np.zeros((48, 64, 3), np.uint8), np.full((48, 64), 450, np.uint16)
    robot.see(View(1.0, [], frame=Frame(*images, CAMERA, 1.0, robot=pose)))
    robot.reaches = lambda pose: False
    robot.pick()
    with open_recording(tmp_path / "log" / lines(robot)[0]["frames"], Settings(), Notes()) as kept:
        (frame,) = kept.frames()
    assert frame.robot_mask[18:30, 26:38].all() and not frame.robot_mask[:, :12].any()


@pytest.mark.parametrize(("budget", "kept"), [(0, 0), (4, 1), (25, 2)])
def test_the_oldest_frames_make_room_and_the_users_files_stay(robot, tmp_path, budget, kept):
    (own := tmp_path / "log/failed_picks/2026 to look at").mkdir(parents=True)
    robot.restart(max_attempts=9, pick_log={"frame_budget": budget * FRAME_MB})
    robot.reaches = lambda pose: False
    film(robot, range(9))
    for _ in range(4):
        robot.pick()
    on_disk = [
        bool(e["frames"]) and (tmp_path / "log" / e["frames"]).exists() for e in lines(robot)
    ]
    assert on_disk == [False] * (4 - kept) + [True] * kept and own.exists()
    size = sum(file.stat().st_size for file in own.parent.rglob("*") if file.is_file())
    assert size <= budget * FRAME_MB * 1e6


def test_a_relative_log_folder_starts_at_the_settings_file(tmp_path):
    (path := tmp_path / "robot.yaml").write_text("pick_log: {folder: log}\n")
    assert PlannerSettings.load(path).pick_log.folder == str(tmp_path / "log")
