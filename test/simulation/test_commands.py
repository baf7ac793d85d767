import json

import numpy as np
import pytest
from rosbags.highlevel import AnyReader

from fruit_perception.cli.main import main

SMALL = ["--frames", "2", "--width", "640", "--height", "360", "--fruit", "5", "--foliage", "0.1"]


def lines(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


@pytest.mark.parametrize(("kind", "recording"), [("folder", "."), ("bag", "bag")])
def test_a_replayed_recording_finds_the_fruit_of_its_truth(tmp_path, kind, recording):
    assert main(["simulate", "--out", str(tmp_path / "in"), "--format", kind, *SMALL]) == 0
    source = str(tmp_path / "in" / recording)
    assert main(["replay", source, "--out", str(tmp_path), "--target-frame", "world"]) == 0
    truths, results = lines(tmp_path / "in/truth.jsonl"), lines(tmp_path / "targets.jsonl")
    assert [each["stamp"] for each in results] == pytest.approx([1, 1 + 1 / 30])
    for truth, result in zip(truths, results, strict=True):
        centres = np.array([each["centre_world"] for each in truth["fruit"]])
        found = np.array([each["position"] for each in result["targets"]])
        assert (np.linalg.norm(centres[:, None] - found, axis=2).min(1) < 0.02).sum() >= 3


def test_a_bag_has_both_images_their_calibration_and_tf(tmp_path):
    main(["simulate", "--out", str(tmp_path), "--format", "bag", *SMALL])
    with AnyReader([tmp_path / "bag"]) as bag:
        topics = sorted(topic.rpartition("/")[2] for topic in bag.topics)
    assert topics == ["camera_info", "camera_info", "image_raw", "image_raw", "tf", "tf_static"]


@pytest.mark.parametrize(
    "words", [["--frames", "0"], ["--rate", "nan"], ["--seed", "-1"], ["--distortion", "0.1"]]
)
def test_a_bad_option_is_named_and_writes_nothing(tmp_path, capsys, words):
    assert main(["simulate", "--out", str(tmp_path / "out"), *words]) == 2
    assert words[0][2:] in capsys.readouterr().err.lower()
    assert not (tmp_path / "out").exists()


def test_the_demo_needs_no_arguments_and_tracks_in_the_world(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(["demo"]) == 0
    results = lines(tmp_path / "results/demo-1/targets.jsonl")
    assert (tmp_path / "results/demo-1/report.html").exists()
    assert {each["frame_id"] for each in results} == {"world"}
    early, late = ({each["id"] for each in results[index]["targets"]} for index in (5, -1))
    assert len(early & late) >= 6
