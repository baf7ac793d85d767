"""The recipe's labels, judged by the colours that end up in its pictures."""

import json

import cv2
import numpy as np
import onnx
import pytest
import torch

from fruit_perception.learning.export.quantisation import quantise
from fruit_perception.learning.model_files import SHIPPED_MODEL, open_model
from fruit_perception.learning.networks.fruitnet import build_fruitnet
from recipes import CLASSES
from recipes.detector.__main__ import main
from recipes.detector.freezing import freeze_for_fine_tuning
from recipes.detector.labels import LABEL_NAMES, labelled, varied
from recipes.detector.loss import DetectionLoss
from recipes.detector.more_photos import FOLDERS, add_more_photos
from recipes.detector.pruning import prune_into
from recipes.detector.rounding import round_weights, simulate_int8
from recipes.supply.canvas import Canvas
from recipes.supply.photos import UNLABELLED
from recipes.supply.sprites import Sprite
from recipes.supply.stock import Stock

APPLE, PEAR, STRAWBERRY = range(3)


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


@pytest.mark.parametrize(("called", "is_right"), [(APPLE, True), (PEAR, True), (STRAWBERRY, False)])
def test_a_tomato_may_be_called_an_apple_or_a_pear(called, is_right):
    maps = [torch.zeros(1, 1, 32 // stride, 32 // stride) for stride in (8, 16, 32)]
    # Only the one anchor at stride 32 proposes the tomato's box, which fills the picture.
    scores, boxes = torch.full((1, 4, 21), -20.0), torch.zeros(1, 4, 21)
    scores[0, [APPLE, PEAR], 20], scores[0, called, 20], boxes[..., 20] = -5, 5, 0.5
    labels = torch.tensor([[[LABEL_NAMES.index("tomato"), 0.0, 0, 32, 32]]])
    outputs = {"feats": maps, "scores": scores, "boxes": boxes}
    assert (DetectionLoss()(outputs, labels, torch.zeros(1, 1, 4, 4)) < 0.1) == is_right


@pytest.fixture
def more(tmp_path):
    """Each folder has two photos of a red, labelled berry and a white one without a label."""
    picture = np.full((200, 200, 3), (40, 110, 30), np.uint8)
    cv2.circle(picture, (50, 50), 15, (200, 20, 30), -1)
    cv2.circle(picture, (150, 150), 12, (220, 220, 150), -1)
    for name in FOLDERS:
        folder, has_fruit = tmp_path / "more" / name, "no_fruit" not in name
        folder.mkdir(parents=True)
        for number in (0, 1):
            cv2.imwrite(str(folder / f"{number}.png"), picture[..., ::-1] // (2 - number))
        content = {
            "images": [
                {"id": n, "file_name": f"{n}.png", "width": 200, "height": 200} for n in (0, 1)
            ],
            "categories": [{"id": 1, "name": "fruit"}],
            "annotations": [{"image_id": 1, "category_id": 1, "bbox": [25, 25, 50, 50]}]
            * has_fruit,
        }
        (folder / "labels.json").write_text(json.dumps(content))
    return tmp_path / "more"


def test_field_berries_get_close_boxes_and_pale_ones_are_ignored(more, tmp_path):
    stock = Stock([], [])
    add_more_photos(stock, more, tmp_path)
    (photo,) = stock.farms["field strawberry"]
    assert photo.color[50, 50, 0] == 200  # The first, darker photo is held out.
    np.testing.assert_allclose(photo.labels, [[STRAWBERRY, 35, 35, 66, 66]], atol=2.1)
    assert photo.fruit_map[150, 150] == UNLABELLED and photo.fruit_map[50, 150] == 0


def test_the_command_fine_tunes_a_model_that_opens(arguments, more, tmp_path):
    options = "--distillation 0 --frozen --drift 1 --rounding weights --side 96 --large-side 128"
    paths = ["--start", SHIPPED_MODEL, "--more", more, "--out", tmp_path]
    main(
        [
            "fit",
            *arguments,
            *map(str, paths),
            *options.split(),
            "--steps",
            "6",
            "--learning-rate",
            "0.1",
        ]
    )
    before, after = (open_model(each).build_module().state_dict() for each in ("", tmp_path))
    assert all(each.isfinite().all() for each in after.values())
    changed = {
        name for name in before if "bn.weight" in name and not before[name].equal(after[name])
    }
    assert "model.8.bn.weight" in changed
    assert not any(".dw_" in name or "blocks.1.0" in name for name in changed)


def test_freezing_changes_no_output():
    model, pictures = open_model("").build_module().eval(), torch.rand(1, 3, 64, 96)
    expected = model(pictures)[0]
    freeze_for_fine_tuning(model)
    torch.testing.assert_close(model(pictures)[0], expected, atol=0.01, rtol=0.001)


def test_pruning_loses_nothing_where_channels_are_copies():
    torch.manual_seed(0)
    wide, narrow = (build_fruitnet(CLASSES, light_head) for light_head in (False, True))
    for branch in wide.model[-1].cv3:
        for layer in branch[:2]:
            layer.conv.weight.data[1::2] = 2 * layer.conv.weight.data[::2]
    pictures = torch.rand(4, 3, 160, 160)
    for layer in wide.modules():
        layer.momentum = 1.0  # One batch sets the norms, so that the features do not fade.
    wide.model[0].train()
    wide(pictures)
    prune_into(narrow, wide, pictures)
    wanted, got = (each.eval()(pictures)[1]["scores"][..., :400] for each in (wide, narrow))
    assert (got - wanted).std() < 0.05 * wanted.std(2).mean()


def test_simulated_weights_are_those_of_the_int8_network(tmp_path):
    torch.manual_seed(0)
    layer = torch.nn.Conv2d(8, 4, 3, bias=False)
    features = torch.rand(1, 8, 3, 3)
    torch.onnx.export(layer, (features,), tmp_path / "layer.onnx", opset_version=17, dynamo=False)
    network = onnx.load_from_string(quantise(tmp_path / "layer.onnx", [features.numpy()]))
    constants = map(onnx.numpy_helper.to_array, network.graph.initializer)
    (levels,) = (each for each in constants if each.dtype == np.int8 and each.size > 4)

    simulate_int8(layer, inputs=False)
    used = layer(torch.eye(72).view(72, 8, 3, 3)).detach().flatten(1).T
    round_weights(layer)
    torch.testing.assert_close(layer.weight.flatten(1), used)
    largest = used.abs().amax(1, keepdim=True)
    others = used.abs() < largest
    np.testing.assert_allclose((63.5 * used / largest)[others], levels.reshape(4, 72)[others], 1e-4)


def test_simulated_inputs_equal_torch_s_rounding():
    layer, features = torch.nn.Conv2d(8, 4, 3), torch.rand(2, 8, 9, 9)
    features[0, 0, 0, :2] = torch.tensor([0.0, 1.0])
    round_weights(layer)
    expected = layer(torch.fake_quantize_per_tensor_affine(features, 1 / 255, 0, 0, 255))
    simulate_int8(layer, inputs=True)
    torch.testing.assert_close(layer(features), expected, atol=1e-3, rtol=0)
