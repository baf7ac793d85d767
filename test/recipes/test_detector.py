"""The recipe's labels, judged by the colours that end up in its pictures."""

import json
import sys

import cv2
import numpy as np
import pytest

torch = pytest.importorskip("torch")

from fruit_perception import Settings  # noqa: E402
from fruit_perception.learning.model_files import SHIPPED_MODEL, open_model  # noqa: E402
from fruit_perception.simulation.stills import random_still  # noqa: E402
from recipes.detector import APPLE, CLASSES, PEAR  # noqa: E402
from recipes.detector.__main__ import main  # noqa: E402
from recipes.detector.canvas import Canvas  # noqa: E402
from recipes.detector.loop import batches  # noqa: E402
from recipes.detector.loss import DetectionLoss  # noqa: E402
from recipes.detector.photos import Photo  # noqa: E402
from recipes.detector.rounding import simulate_int8  # noqa: E402
from recipes.detector.unlabelled import mark_unlabelled  # noqa: E402


def block(width, height, value):
    return np.full((height, width, 4), (value, 0, 0, 255), np.uint8)


def red_box(picture, value):
    x, y, width, height = cv2.boundingRect((picture[..., 0] == value).astype(np.uint8))
    return [x, y, x + width, y + height]


def test_a_covered_pear_keeps_the_box_of_what_shows():
    canvas = Canvas(128)
    canvas.paste(block(40, 60, 200), np.array([50, 60]), PEAR)
    canvas.paste(block(80, 30, 10), np.array([50, 80]))
    labels, ignored = canvas.labels()
    np.testing.assert_allclose(labels[0], [PEAR, *red_box(canvas.color, 200)], atol=1)
    assert not labels[1:].any() and not ignored.any()


def test_a_nearly_hidden_fruit_is_neither_fruit_nor_background():
    canvas = Canvas(128)
    canvas.paste(block(64, 64, 200), np.array([64, 64]), APPLE)
    canvas.paste(block(64, 64, 10), np.array([72, 64]))
    labels, ignored = canvas.labels()
    assert not labels.any() and ignored[4:12, 4].min() == 255 and not ignored[:, 5:].any()


def test_labels_follow_the_picture_through_flips_and_turns():
    canvas = Canvas(64)
    canvas.paste(block(20, 12, 255), np.array([14, 50]), PEAR)
    fresh = [torch.from_numpy(each)[None] for each in (canvas.color, *canvas.labels())]
    seen = set()
    for pictures, labels, _ in batches([fresh] * 16, 1, torch.device("cpu")):
        box = red_box(pictures[0].permute(1, 2, 0).numpy(), 1)
        np.testing.assert_allclose(labels[0, 0, 1:], box, atol=0.5)
        assert not labels[0, 1:].any()
        seen.add(tuple(box))
    assert len(seen) == 4


def test_the_loss_does_not_punish_a_fruit_where_it_ignores():
    maps = [torch.zeros(1, 1, 64 // stride, 64 // stride) for stride in (8, 16, 32)]
    scores = torch.full((1, 4, 84), -20.0)
    scores[0, APPLE, 0] = 5
    outputs = {"feats": maps, "scores": scores, "boxes": torch.ones(1, 4, 84)}
    labels, ignored = torch.zeros(1, 2, 5), torch.zeros(1, 1, 8, 8)
    assert DetectionLoss()(outputs, labels, ignored) == pytest.approx(np.log1p(np.exp(5)), 1e-4)
    ignored[0, 0, 0, 0] = 1
    assert DetectionLoss()(outputs, labels, ignored) < 1e-4


def test_an_apple_without_a_label_is_marked_and_a_labelled_one_is_not():
    color = np.full((320, 320, 3), (60, 110, 50), np.uint8)
    for centre in ((80, 80), (240, 240)):
        cv2.circle(color, centre, 16, (190, 40, 40), cv2.FILLED)
    photo = Photo(color, np.array([[APPLE, 62, 62, 98, 98]], np.float32))
    (marks,) = mark_unlabelled([photo], Settings())
    assert (marks[120, 120], marks[40, 40], marks[40, 120]) == (255, 0, 0)


def test_the_command_trains_a_model_that_opens(tmp_path, monkeypatch):
    images, labels = [], []
    for index, species in enumerate([*CLASSES[:3], None]):
        color = random_still(index, 192, 192, species).frame.color
        cv2.imwrite(str(tmp_path / f"{index}.png"), color)
        images.append({"id": index, "file_name": f"{index}.png"})
        square = {"segmentation": [[20, 20, 60, 20, 60, 60, 20, 60]], "mask_score": 1}
        if species:
            labels.append(
                {"image_id": index, "category_id": index, "bbox": [20, 20, 40, 40], **square}
            )
    categories = [{"id": index, "name": name} for index, name in enumerate(CLASSES)]
    coco = {"images": images, "annotations": labels, "categories": categories}
    (tmp_path / "labels.json").write_text(json.dumps(coco))
    np.save(tmp_path / "unlabelled.npy", np.zeros((4, 8, 8), np.uint8))
    words = [
        tmp_path / "labels.json", "--out", tmp_path / "model", "--cache", tmp_path,
        "--start", SHIPPED_MODEL / "weights.safetensors", "--device", "cpu",
        "--workers", 0, "--side", 160, "--scenes", 3, "--batch", 4, "--fresh", 4,
        "--seconds", 1, "--distillation", 0,
    ]  # fmt: skip
    monkeypatch.setattr(sys, "argv", ["recipe", *map(str, words)])
    main()
    before, after = (
        open_model(each).build_module().state_dict() for each in ("", tmp_path / "model")
    )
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
