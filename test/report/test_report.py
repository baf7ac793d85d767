import json
import os
import re
import shutil
import subprocess
from base64 import b64decode
from dataclasses import replace

import numpy as np
import pytest
from support.targets import target_at

from fruit_perception import Camera, Frame, Fruit, PerceptionResult, Settings
from fruit_perception.cli.session import print_summary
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
CHROMIUM = shutil.which("chromium") or shutil.which("google-chrome")


def result_with(*targets, stamp=0.0, unlocated=(), warnings=()):
    fruit = [*targets, *unlocated]
    return PerceptionResult(stamp, "world", list(targets), fruit, [], list(warnings))


def page(path, results, title="row", notes=()):
    summary = Summary()
    for result in results:
        summary.add(FRAME, result)
    write_report(path / "report.html", title, summary, Settings(), notes)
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
    summary = Summary(100)
    for number in range(1, 101):
        warnings = [f"{CAMERA_FAULT}Depth lies {number - 40.5} px off."] * (number in (40, 41, 90))
        summary.add(FRAME, result_with(unlocated=[LOST] * 2 * (number <= 3), warnings=warnings))
    write_report(tmp_path / "report.html", "row", summary, Settings(), [])
    print_summary(summary, "row", [], tmp_path)
    text = (tmp_path / "report.html").read_text(encoding="utf-8")
    for shown in (text.partition("<script")[0], "".join(capsys.readouterr())):
        assert shown.count("Depth lies") == 1 and "3 of 100 frames: 40 to 41, 90" in shown
        assert "No depth." in shown and "6 fruit in 3 of 100 frames: 1 to 3" in shown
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
    assert not re.search(r"https?:|<img", text)
    assert data_of(text)["snapshots"][0]["targets"][0]["species"] == MARKUP


@pytest.mark.skipif(not CHROMIUM, reason="needs Chromium")
def test_a_browser_builds_the_page_without_errors(tmp_path):
    target, warnings = replace(TARGET, species=MARKUP), [f"{CAMERA_FAULT}It is dark."]
    page(tmp_path, [result_with(), result_with(target, unlocated=[LOST], warnings=warnings)])
    flags = ["--headless", "--dump-dom", "--virtual-time-budget=500", "--enable-logging=stderr"]
    unwanted = ("gpu", "quic", "background-networking", "component-update", "sync")
    flags += ["--no-first-run", *(f"--disable-{feature}" for feature in unwanted)]
    flags += ["--host-resolver-rules=MAP * ~NOTFOUND", f"--user-data-dir={tmp_path / 'profile'}"]
    flags += ["--no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0)
    address = (tmp_path / "report.html").as_uri()
    done = subprocess.run([CHROMIUM, *flags, address], capture_output=True, text=True, timeout=90)
    assert "CONSOLE" not in done.stderr
    assert "<td>No depth. &lt;/script&gt;" in done.stdout
    assert f'<li class="fault">{warnings[0]}</li>' in done.stdout
    assert "<td>ripe &lt;/script&gt;" in done.stdout and '<td class="n">-0.100</td>' in done.stdout
