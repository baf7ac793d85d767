import random

import cv2
import numpy as np
import pytest
from support.labelled import draw_many, write_yolo
from ultralytics.cfg import get_cfg

from fruit_perception.learning.labels.folder import read_dataset
from fruit_perception.learning.light import sharpened
from fruit_perception.learning.networks.papers import augmentations
from fruit_perception.learning.networks.registry import find_network
from fruit_perception.learning.training.samples import Samples

GREY = np.full((64, 64, 3), 100, np.uint8)


@pytest.fixture(autouse=True)
def seeded():
    random.seed(0)
    np.random.seed(0)


def samples_of(network, tmp_path, **arguments):
    dataset = read_dataset(write_yolo(tmp_path, draw_many(4)))
    hyp = get_cfg(overrides={"deterministic": False, **arguments})
    return Samples(dataset, find_network(network).design(), 128, 128, augment=True, hyp=hyp)


def test_brightness_and_fog_span_the_papers_ranges():
    gains = [augmentations.brightness(GREY).mean() / 100 for _ in range(300)]
    opacities = [(augmentations.fog(GREY).mean() - 100) / 130 for _ in range(300)]
    assert (min(gains), max(gains)) == pytest.approx((0.4, 1.6), abs=0.02)
    assert (min(opacities), max(opacities)) == pytest.approx((0.15, 0.45), abs=0.01)


def test_rain_has_60_to_120_drops():
    for _ in range(5):
        wet = augmentations.rain(np.zeros((400, 4000, 3), np.uint8))
        assert 57 <= cv2.connectedComponents(wet[..., 0])[0] - 1 <= 120


def test_noise_is_black_or_white_and_sharpening_steepens_only_edges():
    assert np.unique(augmentations.salt_and_pepper(GREY)).tolist() == [0, 100, 255]
    step = np.hstack([GREY, GREY + 20])
    assert sharpened(step)[9, 62:66, 0].tolist() == [100, 80, 140, 120]


@pytest.mark.parametrize(("progress", "chance"), [(0, 0), (0.1, 0.5), (0.2, 1), (0.9, 1)])
def test_warm_up_reaches_the_default_at_a_fifth(progress, chance):
    transform = augmentations.WarmUp(lambda: progress).applied_to(lambda sample: 1)
    assert np.mean([transform(0) for _ in range(1000)]) == pytest.approx(chance, abs=0.05)


def test_warm_up_starts_with_plain_photos(tmp_path):
    samples = samples_of("wcs-yolov8s", tmp_path)
    assert samples[0]["img"].shape == (3, 128, 128)
    assert samples[0]["img"].equal(samples[0]["img"])
    samples.progress.fill_(0.2)
    assert not samples[0]["img"].equal(samples[0]["img"])


@pytest.mark.parametrize("network", ["apple-yolo-rd", "ahg-yolo"])
def test_boxes_stay_on_their_fruit(network, tmp_path):
    samples = samples_of(network, tmp_path, hsv_h=0, hsv_s=0, hsv_v=0)
    on_fruit = []
    for index in range(40):
        sample = samples[index]
        for x, y, _, _ in (sample["bboxes"] * 128).int().tolist():
            red, _, blue = sample["img"][:, y, x].tolist()
            on_fruit.append(red > blue + 50)
    assert len(on_fruit) > 40 and np.mean(on_fruit) > 0.85
