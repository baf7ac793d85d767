"""The recipe's labels, judged by the colours that end up in its pictures."""

import cv2
import numpy as np
import pytest
import torch

from fruit_perception.learning.model_files import SHIPPED_MODEL, open_model
from recipes.detector.__main__ import main
from recipes.detector.labels import labelled, varied
from recipes.detector.loss import DetectionLoss
from recipes.detector.rounding import simulate_int8
from recipes.supply.canvas import Canvas
from recipes.supply.sprites import Sprite

APPLE, PEAR = 0, 1


def block(width, height, value, species=""):
    rgba = np.full((height, width, 4), (value, 0, 0, 255), np.uint8)
    return Sprite("block", rgba, np.array([width, height]) / 2, width / 2, species=species)


def red_box(picture, value):
    x, y, width, height = cv2.boundingRect((picture[..., 0] == value).astype(np.uint8))
    return [x, y, x + width, y + height]


def test_a_covered_pear_keeps_the_box_of_what_shows():
    canvas = Canvas(128)
    canvas.paste(block(40, 60, 200, "pear"), np.array([10, 60]))
    canvas.paste(block(80, 30, 10), np.array([10, 80]))
    canvas.paste(block(20, 20, 100, "pear"), np.array([-50, 300]))
    labels, ignored = labelled(canvas, [])
    assert labels.tolist() == [[PEAR, *red_box(canvas.color, 200)]] and not ignored.any()


def test_a_nearly_hidden_fruit_is_neither_fruit_nor_background():
    canvas = Canvas(128)
    canvas.paste(block(64, 64, 200, "apple"), np.array([64, 64]))
    canvas.paste(block(64, 64, 10), np.array([72, 64]))
    labels, ignored = labelled(canvas, [])
    assert not labels.any() and ignored[4:12, 4].min() == 255 and not ignored[:, 5:].any()


def test_labels_follow_the_picture_through_flips_and_turns():
    canvas, rng, seen = Canvas(64), np.random.default_rng(0), set()
    canvas.paste(block(24, 16, 255, "pear"), np.array([12, 48]))
    collage = canvas.color, labelled(canvas, [])[0], canvas.color[::8, ::8, 0]
    for _ in range(100):
        _, picture, labels, ignored = varied(collage, rng)
        box = red_box(picture, 255)
        assert labels[0, 1:].tolist() == box and not labels[1:].any()
        assert (ignored == picture[::8, ::8, 0]).all()
        seen.add(tuple(box))
    assert len(seen) >= 5


def test_the_loss_does_not_punish_a_fruit_where_it_ignores():
    maps = [torch.zeros(1, 1, 64 // stride, 64 // stride) for stride in (8, 16, 32)]
    scores = torch.full((1, 4, 84), -20.0)
    scores[0, APPLE, 0] = 5
    outputs = {"feats": maps, "scores": scores, "boxes": torch.ones(1, 4, 84)}
    labels, ignored = torch.zeros(1, 2, 5), torch.zeros(1, 1, 8, 8)
    assert DetectionLoss()(outputs, labels, ignored) == pytest.approx(np.log1p(np.exp(5)), 1e-4)
    ignored[0, 0, 0, 0] = 1
    assert DetectionLoss()(outputs, labels, ignored) < 1e-4


def test_the_command_trains_a_model_that_opens(arguments, tmp_path):
    options = ["--start", str(SHIPPED_MODEL / "weights.safetensors"), "--distillation", "0"]
    main(["fit", *arguments, "--out", str(tmp_path), "--side", "160", *options])
    before, after = (open_model(each).build_module().state_dict() for each in ("", tmp_path))
    assert all(each.isfinite().all() for each in after.values())
    assert any(not torch.equal(before[name], after[name]) for name in before if "weight" in name)


def test_simulated_rounding_equals_torch_s_own():
    torch.manual_seed(0)
    layer, features = torch.nn.Conv2d(8, 4, 3), torch.rand(2, 8, 9, 9)
    features[0, 0, 0, :2] = torch.tensor([0.0, 1.0])
    steps, zeros = layer.weight.detach().abs().amax((1, 2, 3)) / 63, torch.zeros(4).int()
    expected = torch.nn.functional.conv2d(
        torch.fake_quantize_per_tensor_affine(features, 1 / 255, 0, 0, 255),
        torch.fake_quantize_per_channel_affine(layer.weight, steps, zeros, 0, -63, 63),
        layer.bias,
    )
    simulate_int8(layer)
    torch.testing.assert_close(layer(features), expected)
