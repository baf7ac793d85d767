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
CHROMIUM = shutil.which("chromium") or shutil.which("google-chrome")


def result_with(*targets, stamp=0.0):
    return PerceptionResult(stamp, "world", list(targets), list(targets), [], [])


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


def test_the_page_names_no_address_and_keeps_text_as_text(tmp_path):
    text = page(tmp_path, [result_with(replace(TARGET, species=MARKUP))], MARKUP, [MARKUP])
    assert not re.search(r"https?:|<img", text)
    assert data_of(text)["snapshots"][0]["targets"][0]["species"] == MARKUP


@pytest.mark.skipif(not CHROMIUM, reason="needs Chromium")
def test_a_browser_builds_the_page_without_errors(tmp_path):
    page(tmp_path, [result_with(), result_with(replace(TARGET, species=MARKUP))])
    flags = ["--headless", "--dump-dom", "--virtual-time-budget=500", "--enable-logging=stderr"]
    unwanted = ("gpu", "quic", "background-networking", "component-update", "sync")
    flags += ["--no-first-run", *(f"--disable-{feature}" for feature in unwanted)]
    flags += ["--host-resolver-rules=MAP * ~NOTFOUND", f"--user-data-dir={tmp_path / 'profile'}"]
    flags += ["--no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0)
    address = (tmp_path / "report.html").as_uri()
    done = subprocess.run([CHROMIUM, *flags, address], capture_output=True, text=True, timeout=90)
    assert "CONSOLE" not in done.stderr
    assert "<td>ripe &lt;/script&gt;" in done.stdout and '<td class="n">-0.100</td>' in done.stdout
