import math

import pytest
import torch
from torchvision.ops import complete_box_iou_loss, distance_box_iou_loss, generalized_box_iou_loss
from ultralytics.cfg import get_cfg

from fruit_perception.learning.networks.papers import losses
from fruit_perception.learning.networks.registry import find_network


@pytest.fixture
def pairs():
    torch.manual_seed(0)
    corners = 10 * torch.rand(2, 200, 2)
    return torch.cat([corners, corners + 1 + 8 * torch.rand(2, 200, 2)], 2)


def test_giou_is_that_of_torchvision(pairs):
    assert torch.allclose(losses.giou_loss(*pairs), generalized_box_iou_loss(*pairs), atol=1e-5)


def test_eiou_of_a_worked_example():
    boxes, truth = torch.tensor([[0.0, 0, 4, 2]]), torch.tensor([[2.0, 0, 8, 5]])
    expected = 1 - 4 / 34 + (3**2 + 1.5**2) / (8**2 + 5**2) + 2**2 / 8**2 + 3**2 / 5**2
    assert losses.eiou_loss(boxes, truth).item() == pytest.approx(expected, abs=1e-5)


def test_eiou_is_diou_for_boxes_of_one_size(pairs):
    moved = pairs[0] + pairs[1][:, :2].repeat(1, 2) - 5
    expected = distance_box_iou_loss(pairs[0], moved)
    assert torch.allclose(losses.eiou_loss(pairs[0], moved), expected, atol=1e-5)


def test_the_chance_of_a_negative():
    scores = torch.tensor([[[0.0, 0.0], [0.1, 0.5], [1.0, 0.2]]])
    boxes = torch.tensor([[[20.0, 20, 30, 30], [0, 0, 5, 40], [0, 0, 90, 90]]])
    truth = torch.tensor([[[0.0, 0, 10, 10], [0, 0, 0, 0]]])
    expected = [math.exp(-1), math.exp(0.6 * 0.5 + 0.4 * 0.5 - 1), 1]
    assert losses.negative_chances(scores, boxes, truth, 0.6)[0].tolist() == pytest.approx(expected)


@pytest.fixture(scope="module")
def terms():
    """The box, class and distribution terms that a criterion gives for one batch."""
    torch.manual_seed(0)
    model = find_network("yolo11n").design().build(["a", "b"])
    model.args = get_cfg()
    with torch.no_grad():
        outputs = model(torch.rand(2, 3, 128, 128))

    def measure(make_criterion, objects=2):
        boxes = torch.tensor([[0.3, 0.4, 0.4, 0.3], [0.6, 0.5, 0.3, 0.5]])[:objects]
        batch = {"batch_idx": torch.arange(objects), "cls": torch.arange(objects), "bboxes": boxes}
        return make_criterion(model)(outputs, batch)[0]

    return measure


def stock(model):
    return model.init_criterion()


def test_a_box_loss_takes_the_place_of_ciou_and_nothing_else(terms):
    with_ciou = terms(lambda model: losses.with_box_loss(model, complete_box_iou_loss))
    assert torch.allclose(with_ciou, terms(stock), rtol=1e-4)
    for network, change in (("apple-yolo-rd", "eiou"), ("ahg-yolo", "giou")):
        changed = terms(find_network(network).design([change]).loss)
        assert changed[0] != with_ciou[0] and torch.equal(changed[1:], with_ciou[1:])
        assert torch.equal(terms(find_network(network).design([]).loss), terms(stock))


def test_sws_draws_among_the_negatives_and_keeps_every_positive(terms, monkeypatch):
    sampled = find_network("hdmnet").design(["sws"]).loss
    assert 0.25 < terms(sampled, objects=0)[1] / terms(stock, objects=0)[1] < 0.5
    monkeypatch.setattr(losses, "negative_chances", lambda scores, *_: 0 * scores[..., 0] + 1)
    assert torch.allclose(terms(sampled), terms(stock))
    monkeypatch.setattr(losses, "negative_chances", lambda scores, *_: 0 * scores[..., 0])
    assert terms(sampled, objects=0)[1] == 0 and 0 < terms(sampled)[1] < terms(stock)[1]
