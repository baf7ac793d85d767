import json
import re
from base64 import b64decode
from dataclasses import replace

import numpy as np
import pytest
from rosbags.highlevel import AnyReader
from support.row import hang, view
from support.targets import target_at

from fruit_perception import Camera, Frame, Fruit, PerceptionResult, Settings
from fruit_perception.cli.output import Output
from fruit_perception.cli.session import print_summary, recorded_run
from fruit_perception.core.target import CAMERA_FAULT, UnlocatedFruit
from fruit_perception.io.results.drawing import STRATEGY_COLORS, annotate
from fruit_perception.report.page import write_report
from fruit_perception.report.summary import MOST_BINS, MOST_SNAPSHOTS, Summary

# The camera is 1 m above the origin and looks along x, at a wall 1 m away.
POSE = np.array([[0, 0, 1, 0], [-1, 0, 0, 0], [0, -1, 0, 1], [0, 0, 0, 1.0]])
CAMERA = Camera(160, 120, 200, 200, 80, 60)
FRAME = Frame(
    np.zeros((120, 160, 3), np.uint8),
    np.full((120, 160), 1000, np.uint16),
    CAMERA,
    transform_camera_to_target=POSE,
)
TARGET = replace(target_at(4, [1, -0.1, 1], approach=[0, 1, 0]), box=(93, 53, 107, 67))
MARKUP = '</script><img src=x onerror="alert(1)"> $run'
LOST = UnlocatedFruit("pear", 0.8, (4, 6, 20, 22), "unknown", 0, "clear", 1, f"No depth. {MARKUP}")


def result_with(*targets, stamp=0.0, unlocated=(), warnings=()):
    fruit = [*targets, *unlocated]
    return PerceptionResult(stamp, "world", list(targets), fruit, [], list(warnings))


def page(path, results, title="row", notes=()):
    summary = Summary(Settings())
    for result in results:
        summary.add(FRAME, result)
    summary.finish()
    write_report(path / "report.html", title, summary, notes)
    return (path / "report.html").read_text(encoding="utf-8")


def data_of(text):
    return json.loads(re.search(r'id="data">(.*?)</script>', text)[1])


def test_the_approach_is_drawn_where_the_camera_sees_it():
    picture = annotate(FRAME, result_with(TARGET))
    green = (picture == STRATEGY_COLORS["direct"]).all(2)
    assert green[66, 93:100].all()
    # The gripper comes from -y, which is the picture's right.
    assert green[60, 109:116].all() and not green[60, :90].any()
    assert not FRAME.color.any()


def test_a_photo_is_drawn_at_a_smaller_size():
    fruit = Fruit("pear", 0.8, (40, 60, 120, 100), "unknown", 0, "clear", 1)
    picture = annotate(Frame(FRAME.color), PerceptionResult(0, "", [], [fruit], [], []), 80)
    assert picture.shape == (60, 80, 3) and picture[49, 20:60].all() and not picture[53:].any()


def test_targets_and_depth_meet_in_the_3d_view(tmp_path):
    (snapshot,) = data_of(page(tmp_path, [result_with(TARGET)]))["snapshots"]
    assert snapshot["targets"][0]["position"] == [1, -0.1, 1]
    assert snapshot["targets"][0]["centre"] == [0.1, 0, 1] and snapshot["up"] == [0, -1, 0]
    points = np.frombuffer(b64decode(snapshot["cloud"]["points"]), "<i2").reshape(-1, 3)
    assert np.abs(points - [100, 0, 1000]).max(1).min() == 0


def test_a_long_run_keeps_a_bounded_even_sample_and_its_best_frame(tmp_path):
    results = (result_with(*[TARGET] * (1 + 2 * (i == 777)), stamp=i / 10) for i in range(3001))
    run = data_of(page(tmp_path, results))
    kept = [snapshot["index"] for snapshot in run["snapshots"]]
    assert run["opensAt"] == 777 and len(kept) <= MOST_SNAPSHOTS + 1
    assert kept == sorted([*range(0, 3001, 256), 777])
    assert len(run["timeline"]) <= MOST_BINS and run["timeline"][-1] == [1, 0, 0, 0, 0, 0]
    assert (run["frames"], run["targets"], run["duration"]) == (3001, 3003, pytest.approx(300))


def test_warnings_and_reasons_come_with_their_frames(tmp_path, capsys):
    summary = Summary(Settings(), 100)
    for number in range(1, 101):
        warnings = [f"{CAMERA_FAULT}Depth lies {number - 40.5} px off."] * (number in (40, 41, 90))
        summary.add(FRAME, result_with(unlocated=[LOST] * 2 * (number <= 3), warnings=warnings))
    write_report(tmp_path / "report.html", "row", summary, [])
    print_summary(summary, "row", [], tmp_path)
    text = (tmp_path / "report.html").read_text(encoding="utf-8")
    for shown in (text.partition("<script")[0], "".join(capsys.readouterr())):
        assert shown.count("Depth lies") == 1 and "3 of 100 frames: 40 to 41, 90" in shown
        assert "No depth." in shown and "6 detections in 3 of 100 frames: 1 to 3" in shown
    run = data_of(text)
    assert run["faultyBins"] == [39, 40, 89]
    assert 39 in [each["index"] for each in run["snapshots"] if each["warnings"]]


def test_ever_new_warnings_neither_grow_the_page_nor_hide_a_camera_fault(tmp_path):
    def size(count):
        words = (f"{index:b}".replace("0", "o").replace("1", "i") for index in range(count))
        results = [
            result_with(warnings=[word, f"Off by {len(word) / 7} m."], unlocated=[lost])
            for word in words
            for lost in (replace(LOST, reason=word), LOST)
        ]
        text = page(tmp_path, [*results, result_with(warnings=[f"{CAMERA_FAULT}It is dark."])])
        listed = text.partition("<script")[0]
        assert "It is dark." in listed and "Other warnings" in listed
        return len(listed)

    assert size(1000) < size(50) + 500


def test_the_page_names_no_address_and_keeps_text_as_text(tmp_path):
    warnings = [MARKUP, CAMERA_FAULT + MARKUP]
    result = result_with(replace(TARGET, species=MARKUP), unlocated=[LOST], warnings=warnings)
    text = page(tmp_path, [result], MARKUP, [MARKUP])
    assert not re.search(r"https?:|<img src", text)
    assert data_of(text)["snapshots"][0]["targets"][0]["species"] == MARKUP


def test_pictures_and_the_terminal_show_the_id_whatever_the_rank(tmp_path, capsys):
    other = replace(target_at(71, [1, 0.3, 1], "skip"), box=(5, 90, 20, 110))
    first, second = (
        annotate(FRAME, result_with(*order)) for order in ([TARGET, other], [other, TARGET])
    )
    assert (first == second).all()
    assert (annotate(FRAME, result_with(replace(TARGET, id=5), other)) != first).any()
    summary = Summary(Settings())
    summary.add(FRAME, result_with(other, TARGET))
    summary.finish()
    print_summary(summary, "row", [], tmp_path)
    printed = capsys.readouterr().out
    assert re.findall(r"^ *([0-9 ]+?) +ripe apple", printed, re.MULTILINE) == ["71", "4"]
    assert "row: 2 fruit in 1 frame, 2 ripe" in printed


def test_each_of_several_cameras_is_named_and_has_its_pictures_and_topics(tmp_path):
    with recorded_run(Output(tmp_path, tmp_path), "row", Settings(), 64, mcap=True) as run:
        for index in range(64):
            name = ("wrist", "mast/optical")[index % 2]
            frame, result = view(hang(3), 0, 1 + index // 2 / 10 - index % 2 / 100, camera=name)
            run.add(frame, replace(result, warnings=["It is dim."] * (index % 2 and index < 8)))
    lines = (tmp_path / "targets.jsonl").read_text().splitlines()
    assert [json.loads(line)["camera"] for line in lines[:2]] == ["wrist", "mast/optical"]
    text = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "4 of 32 frames: 2 to 8; from mast/optical" in text
    run = data_of(text)
    cameras = [snapshot["camera"] for snapshot in run["snapshots"]]
    assert min(map(cameras.count, run["cameras"])) == 8
    assert (run["totals"]["fruit"], run["duration"]) == (3, pytest.approx(3.1))
    with AnyReader([tmp_path / "results_bag"]) as reader:
        assert {reader.topics[t].msgcount for t in ("/targets", "/mast_optical/targets")} == {32}
