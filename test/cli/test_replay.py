import html
import json
import shutil
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
import pytest
from rosbags.highlevel import AnyReader
from support import captures
from support.bag_files import write_ros2

from fruit_perception import Perception
from fruit_perception.cli.main import main
from fruit_perception.io.frame_folder import write_frame_folder

IN_WORLD = ("--species", "apple", "--target-frame", "world")
loaded = cache(Perception)


def replay(*words):
    return main(["replay", *map(str, words)])


def lines(out):
    return [json.loads(line) for line in (out / "targets.jsonl").read_text().splitlines()]


def contents(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


@pytest.fixture(autouse=True)
def load_each_pipeline_once(monkeypatch):
    monkeypatch.setattr("fruit_perception.cli.replay.Perception", loaded)


@pytest.fixture(scope="module")
def bag(tmp_path_factory):
    return write_ros2(tmp_path_factory.mktemp("input") / "rangée 1", captures.capture())


@pytest.fixture(scope="module")
def first_run(bag, tmp_path_factory):
    out = tmp_path_factory.mktemp("empty")
    assert replay(bag, *IN_WORLD, "--mcap", "--out", out) == 0
    return out


def test_replay_gives_what_the_python_api_gives(first_run):
    perception = Perception(species="apple", target_frame="world")
    for line, frame in zip(lines(first_run), captures.frames(), strict=True):
        targets = perception.process(frame).targets
        assert (line["stamp"], line["frame_id"]) == (frame.stamp, "world") and targets
        for written, target in zip(line["targets"], targets, strict=True):
            assert list(written) == list(vars(target))
            assert (written["id"], written["hint"]["strategy"]) == (target.id, target.hint.strategy)
            np.testing.assert_allclose(written["position"], target.position, atol=1e-6)
            np.testing.assert_allclose(written["covariance"], target.covariance, atol=1e-9)


def test_a_second_run_is_the_same_to_the_byte(bag, first_run, tmp_path, capsys):
    assert replay(bag, *IN_WORLD, "--mcap", "--out", tmp_path, "--compare", first_run) == 0
    assert contents(tmp_path) == {**contents(first_run), Path("changes.txt"): b""}
    printed = capsys.readouterr().out
    assert "What to pick first" in printed and "No change" in printed


def test_the_result_bag_carries_the_targets_and_their_pictures(first_run):
    with AnyReader([first_run / "results_bag"]) as reader:
        sent = [(c.topic, reader.deserialize(data, c.msgtype)) for c, _, data in reader.messages()]
    assert {"/markers", "/annotated_image/compressed", "/tf"} <= dict(sent).keys()
    arrays = [message for topic, message in sent if topic == "/targets"]
    for array, line in zip(arrays, lines(first_run), strict=True):
        assert array.header.frame_id == "world"
        assert [(each.id, each.position.x) for each in array.targets] == [
            (each["id"], each["position"][0]) for each in line["targets"]
        ]


def test_changes_beyond_the_tolerance_fail_the_run(bag, first_run, tmp_path, capsys):
    earlier = lines(first_run)
    earlier[1]["targets"][0]["position"][0] += 0.008
    (tmp_path / "targets.jsonl").write_text("\n".join(map(json.dumps, earlier)))
    words = (bag, *IN_WORLD, "--compare", tmp_path)
    assert replay(*words, "--out", tmp_path / "loose", "--tolerance", 0.01) == 0
    assert replay(*words, "--out", tmp_path, "--overwrite") == 1
    assert "position changed by 8.0 mm" in capsys.readouterr().out
    assert (tmp_path / "changes.txt").read_text().startswith("100.100: apple")


def test_a_frame_folder_gives_what_its_bag_gives(first_run, tmp_path):
    write_frame_folder(captures.frames(), tmp_path / "frames")
    assert replay(tmp_path / "frames", *IN_WORLD, "--out", tmp_path, "--compare", first_run) == 0


def test_the_second_lap_of_a_loop_equals_the_first(tmp_path):
    laps = captures.capture() + [replace(s, time=s.time + 1) for s in captures.capture()]
    assert replay(write_ros2(tmp_path / "loop", laps), *IN_WORLD, "--out", tmp_path) == 0
    assert lines(tmp_path)[:3] == lines(tmp_path)[3:]


def test_results_are_replaced_only_when_asked_and_only_by_a_run_that_succeeds(
    bag, first_run, tmp_path, capsys
):
    out = shutil.copytree(first_run, tmp_path / "out")
    (out / "mine.txt").write_text("keep")
    before = contents(out)
    assert replay(bag, "--out", out) == 2
    assert "--overwrite" in capsys.readouterr().err
    assert replay(bag, "--out", out, "--overwrite", "--target-frame", "map") == 2
    assert "does not join" in capsys.readouterr().err
    assert replay(out / "results_bag", "--out", out, "--overwrite", "--mcap") == 2
    assert "would replace the input" in capsys.readouterr().err
    assert contents(out) == before and len(list(out.iterdir())) == 5
    assert replay(bag, "--out", out, "--overwrite", "--stills") == 0
    assert lines(out)[0]["frame_id"] == captures.OPTICAL
    assert (out / "mine.txt").read_text() == "keep"
    # They would show the earlier run's targets.
    assert not (out / "results_bag").exists() and not (out / "fruit.csv").exists()


def test_depth_in_the_wrong_unit_is_reported_everywhere_and_gives_no_target(tmp_path, capsys):
    tenths = [replace(f, depth=np.minimum(f.depth, 6000) * 10) for f in captures.frames()]
    bag = write_ros2(tmp_path / "bag", captures.capture(tenths))
    assert replay(bag, "--species", "apple", "--stills", "--out", tmp_path) == 0
    assert not any(line["targets"] for line in lines(tmp_path))
    (warning,) = lines(tmp_path)[0]["warnings"]
    assert warning in capsys.readouterr().err
    assert html.escape(warning) in (tmp_path / "report.html").read_text(encoding="utf-8")


def test_without_out_each_run_has_a_new_folder(bag, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "results/replay-1").mkdir(parents=True)
    (tmp_path / "strict.yaml").write_text("min_score: 0.2\nspecies: apple")
    assert replay(bag, "--config", "strict.yaml", "--set", "min_score=1") == 0
    assert [line["targets"] for line in lines(tmp_path / "results/replay-2")] == [[], [], []]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--set", "min_scor=0.5"], "Did you mean 'min_score'"),
        (["--set", "tracking"], "NAME=VALUE"),
        (["--tolerance", "nan"], "zero or more"),
        (["--picks", "picks.jsonl"], "--target-frame"),
        (["--picks", "nowhere", *IN_WORLD], "Cannot read nowhere"),
        (["--compare", "nowhere"], "no earlier run"),
    ],
)
def test_a_bad_option_is_refused_and_writes_nothing(bag, tmp_path, capsys, words, cause):
    assert replay(bag, "--out", tmp_path / "out", *words) == 2
    assert cause in capsys.readouterr().err and not (tmp_path / "out").exists()
