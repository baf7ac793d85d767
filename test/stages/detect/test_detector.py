"""The shipped detector against the simulator's truth, and its decoding against a known output."""

import json
import os
import subprocess
import sys
from dataclasses import replace
from functools import cache

import cv2
import numpy as np
import pytest

from fruit_perception import Camera, Frame, InputError, Perception, Settings
from fruit_perception.core.boxes import box_iou
from fruit_perception.inference.detector_model import DetectorModel
from fruit_perception.learning.loading import open_detector
from fruit_perception.simulation.orchard import build_scene
from fruit_perception.simulation.renderer import render


@cache
def shipped():
    return open_detector()


@cache
def view_of(species):
    return render(build_scene(41, species, 12, foliage=0.3))


def share_found(found, view, scale=1.0):
    plain = [fruit for fruit in view.fruit if fruit.visible_fraction > 0.6]
    own = found[found.species == plain[0].species]
    truth = np.array([fruit.visible_box for fruit in plain]) * scale
    return np.mean(box_iou(truth, own.boxes).max(1, initial=0) > 0.5)


@pytest.mark.parametrize("species", ["apple", "pear", "strawberry"])
def test_it_finds_rendered_fruit_and_nothing_else(species):
    view = view_of(species)
    found = shipped().detect(view.frame)
    assert share_found(found, view) >= 0.85
    truth = np.array([fruit.whole_box for fruit in view.fruit])
    strays = box_iou(found.boxes[found.species != "stem"], truth).max(1) < 0.1
    assert strays.sum() <= 1


@pytest.mark.parametrize("scale", [0.5, 2.3])
def test_boxes_are_in_source_pixels(scale):
    view = view_of("apple")
    color = cv2.resize(view.frame.color, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    assert share_found(shipped().detect(Frame(color)), view, scale) >= 0.85


@pytest.mark.parametrize("shape", [(1, 1), (3, 900), (720, 1280)])
@pytest.mark.parametrize("grey", [0, 128, 255])
def test_a_blank_picture_has_no_fruit(shape, grey):
    assert len(shipped().detect(Frame(np.full((*shape, 3), grey, np.uint8)))) == 0


class Scripted:
    """A network that sees these boxes: centre and size in its input, class and score."""

    def __init__(self, rows, fixed_size=None):
        self.fixed_size = fixed_size
        self.output = np.zeros((1, 8, len(rows)), np.float32)
        for column, (*box, kind, score) in enumerate(rows):
            self.output[0, :4, column], self.output[0, 4 + kind, column] = box, score

    def __call__(self, pictures):
        assert pictures.shape[2:0:-1] == self.fixed_size
        return [self.output]

    def resized(self, picture, size):
        self.sizes = [*getattr(self, "sizes", ()), size]
        return [self.output]


def scripted(monkeypatch, network, **settings):
    monkeypatch.setattr(DetectorModel, "load", lambda *_: network)
    return open_detector(Settings(**settings))


BLANK = np.zeros((704, 1280, 3), np.uint8)
RIVALS = [(100, 100, 40, 40, 0, 0.7), (101, 100, 40, 40, 1, 0.9), (100, 99, 40, 40, 3, 0.6)]


def test_one_fruit_gives_one_detection_and_keeps_its_stem(monkeypatch):
    found = scripted(monkeypatch, Scripted(RIVALS)).detect(Frame(BLANK))
    assert found.species.tolist() == ["pear", "stem"]
    np.testing.assert_allclose(found.boxes[0], [162, 160, 242, 240])


def test_a_pear_is_not_reported_as_a_weaker_apple(monkeypatch):
    found = scripted(monkeypatch, Scripted(RIVALS), species="apple").detect(Frame(BLANK))
    assert "apple" not in found.species and "pear" not in found.species


def test_a_close_call_goes_with_the_row_and_a_plain_one_does_not(monkeypatch):
    network = Scripted([(60 * place + 40, 100, 40, 40, 0, 0.9) for place in range(6)])
    network.output[0, 4:6, 4], network.output[0, 4:6, 5] = (0.4, 0.7), (0.02, 0.6)
    found = scripted(monkeypatch, network).detect(Frame(BLANK))
    assert found.species.tolist() == ["apple"] * 5 + ["pear"]


@pytest.mark.parametrize(("millimetres", "species"), [(350, "strawberry"), (900, "apple")])
def test_depth_rules_out_a_species_that_is_never_so_large(monkeypatch, millimetres, species):
    network = Scripted([(100, 100, 40, 40, 2, 0.9)])
    network.output[0, 4] = 0.05
    depth = np.full((704, 1280), millimetres, np.uint16)
    frame = Frame(BLANK, depth, Camera(1280, 704, 900, 900, 640, 352))
    assert scripted(monkeypatch, network).detect(frame).species.tolist() == [species]


def test_boxes_from_the_depth_region_return_to_the_picture(monkeypatch):
    network = Scripted([(0, 0, 64, 64, 0, 0.9)])
    depth = np.zeros((704, 1280), np.uint16)
    depth[:, 670:] = 800
    frame = Frame(BLANK, depth, Camera(1280, 704, 900, 900, 640, 352))
    in_region, in_whole = scripted(monkeypatch, network).detect(frame).boxes
    across, down = 32 * np.divide((640, 704), network.sizes[0])
    np.testing.assert_allclose(in_region, [640 - across, 0, 640 + across, down], rtol=1e-5)
    np.testing.assert_allclose(in_whole, [0, 0, 64, 64])


def test_a_network_of_one_size_is_padded_not_stretched(monkeypatch):
    network = Scripted([(100, 100, 40, 20, 2, 0.9), (100, 300, 40, 20, 2, 0.9)], (320, 320))
    found = scripted(monkeypatch, network).detect(Frame(BLANK))
    np.testing.assert_allclose(found.boxes, [[320, 360, 480, 440]])


def test_an_unknown_species_is_refused_with_the_nearest_name():
    with pytest.raises(InputError, match="Did you mean 'apple'"):
        open_detector(Settings(species="apples"))


def test_a_small_box_keeps_the_network_s_score(monkeypatch):
    found = scripted(monkeypatch, Scripted([(100, 100, 6, 6, 0, 0.32)])).detect(Frame(BLANK))
    assert found.scores.tolist() == [pytest.approx(0.32)]


def test_the_surface_scores_come_for_the_whole_picture_first_and_outlast_the_next_frame():
    view = view_of("apple")
    height, width = view.frame.depth.shape
    depth = view.frame.depth * (np.arange(width) > 0.55 * width)
    looks = shipped().run(replace(view.frame, depth=depth)).surface_looks
    assert [region for region, _ in looks] == [
        (0, 0, width, height),
        (width // 2, 0, width, height),
    ]
    before = looks[0][1].copy()
    shipped().run(Frame(np.zeros_like(view.frame.color)))
    np.testing.assert_array_equal(looks[0][1], before)


def test_a_cpu_with_only_avx2_finds_the_same_fruit(tmp_path):
    view = view_of("apple")
    cv2.imwrite(str(tmp_path / "tree.png"), view.frame.color[..., ::-1])
    words = ["detect", tmp_path / "tree.png", "--out", tmp_path / "out"]
    capped = os.environ | {"ONEDNN_MAX_CPU_ISA": "AVX2"}
    subprocess.run([sys.executable, "-m", "fruit_perception", *words], env=capped, check=True)
    fruit = json.loads((tmp_path / "out/detections.jsonl").read_text())["fruit"]
    sure = [each.box for each in Perception().process(view.frame).detections if each.score > 0.6]
    assert len(sure) >= 5
    assert box_iou(np.array(sure), np.array([each["box"] for each in fruit])).max(1).min() > 0.85
