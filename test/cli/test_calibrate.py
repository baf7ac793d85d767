import json
from dataclasses import replace
from functools import cache
from xml.etree import ElementTree

import numpy as np
import pytest

from benchmarks import calibration_rigs as rigs
from fruit_perception import Perception
from fruit_perception.cli.main import main
from fruit_perception.core.target import DRIVABLE
from fruit_perception.io.bags.writer import write_bag
from fruit_perception.io.frame_folder import write_frame_folder

TRUE = rigs.mount_error(0)
loaded = cache(Perception)


@pytest.fixture(autouse=True)
def load_each_pipeline_once(monkeypatch):
    monkeypatch.setattr("fruit_perception.cli.calibrate.Perception", loaded)


@cache
def true_frames():
    views = rigs.rendered(10, "apple", 0.0, times=np.arange(14) * 0.5, size=(640, 360))
    return [frame for frame, _ in views]


def frames():
    return [rigs.misplaced(frame, TRUE) for frame in true_frames()]


def calibrate(source, out, *words):
    return main(["calibrate", str(source), "--target-frame", "world", "--out", str(out), *words])


def test_a_bag_gives_the_correction_the_lines_and_the_plot(tmp_path, capsys):
    write_bag(frames(), tmp_path / "bag")
    assert calibrate(tmp_path / "bag", tmp_path / "out") == 0
    result = json.loads((tmp_path / "out" / "calibration.json").read_text())
    assert np.less(rigs.miss(np.array(result["correction"]), TRUE), (0.003, 0.5)).all()
    assert result["undetermined"] == result["other_cameras"] == []
    assert result["residual_after"] < 0.003 and result["residual_before"] > 0.007
    joint, printed = result["joint"], capsys.readouterr().out
    assert joint["parent"] == "camera_link" and joint["urdf"] in printed
    assert joint["static_transform"] in printed
    plot = ElementTree.parse(tmp_path / "out" / "residuals.svg")
    before, after = (
        np.std([float(dot.get("cx")) for dot in plot.find(f".//*[@class='{when}']")])
        for when in ("before", "after")
    )
    assert after < before / 2


def test_the_printed_setting_mends_depths_scale(tmp_path, capsys):
    write_frame_folder([replace(f, depth=f.depth / 1050) for f in frames()], tmp_path / "in")
    assert calibrate(tmp_path / "in", tmp_path / "first") == 0
    setting = next(word for word in capsys.readouterr().out.split() if "input.depth_scale" in word)
    assert float(setting.partition("=")[2]) == pytest.approx(1.05, abs=0.01)
    assert calibrate(tmp_path / "in", tmp_path / "second", "--set", setting) == 0
    assert "input.depth_scale" not in capsys.readouterr().out


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--target-frame", ""], "needs the camera's poses"),
        (["--reference", "mast"], "Unknown camera 'mast'"),
        (["--mount", "tool0"], "--mount tool0"),
        ([], "no reading"),
    ],
)
def test_a_refusal_names_the_cause_and_writes_nothing(tmp_path, capsys, words, cause):
    blind = [replace(frame, depth=np.zeros_like(frame.depth)) for frame in frames()[:2]]
    write_frame_folder(blind, tmp_path / "in")
    assert calibrate(tmp_path / "in", tmp_path / "out", *words) == 2
    assert cause in capsys.readouterr().err and not (tmp_path / "out").exists()


def test_the_pipeline_withholds_targets_once_it_has_seen_the_error():
    perception = Perception()
    for sequence, is_wrong in ((true_frames(), False), (frames(), True)):
        results = [perception.process(frame) for frame in sequence][-3:]
        targets = [target for result in results for target in result.targets]
        assert all(("calibrate" in "".join(result.warnings)) == is_wrong for result in results)
        assert any(target.hint.strategy in DRIVABLE for target in targets) != is_wrong
        assert (np.median([each.covariance.trace() for each in targets]) > 0.02**2) == is_wrong
