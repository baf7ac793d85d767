"""Each layer against its formula, or against torch's own implementation."""

import numpy as np
import pytest
import torch
from scipy.signal import correlate2d
from scipy.special import expit
from torch import nn
from torch.nn import functional

from fruit_perception.learning.networks.papers.ahg_yolo import EfficientDetect
from fruit_perception.learning.networks.papers.apple_yolo_rd import SimAM
from fruit_perception.learning.networks.papers.hdmnet import Descent, LevelAttention
from fruit_perception.learning.networks.papers.hsa import GlobalAttention, Hsa, SwitchableNorm
from fruit_perception.learning.networks.papers.wcs_yolov8s import Cgfm, SelfAttention, SeMsdwa


@pytest.fixture
def maps():
    torch.manual_seed(0)
    with torch.no_grad():
        yield 2 * torch.randn(3, 16, 6, 10) + torch.randn(3, 16, 1, 1)


def same(first, second):
    return np.allclose(first, second, atol=1e-4)


def test_simam(maps):
    for channel, result in zip(maps[0].numpy(), SimAM()(maps)[0], strict=True):
        energy = (channel - channel.mean()) ** 2 / (4 * (channel.var() + 1e-4))
        assert same(result, channel * expit(energy + 0.5))


def test_the_efficient_head_shares_its_group_convolutions(maps):
    head = EfficientDetect(2, [32], torch.tensor([8.0])).eval()
    wide = torch.cat([maps, -maps], 1)
    shared = head.shared[0](wide)
    raw = head([wide])[1]
    for name, branch in (("boxes", head.cv2), ("scores", head.cv3)):
        weight, bias = branch[0][0].weight[:, :, 0, 0], branch[0][0].bias[:, None]
        assert same(raw[name], weight @ shared.flatten(2) + bias)
    changed = head.shared[0](torch.cat([maps, maps], 1))
    assert same(changed[:, :16], shared[:, :16]) and not same(changed[:, 16:], shared[:, 16:])


def test_se_msdwa(maps):
    block = SeMsdwa(16).eval()
    local = block.local(maps[:1])[0].numpy()
    summed = local.copy()
    for length, (across, down) in zip((5, 9, 17), block.strips, strict=True):
        for channel, plane in enumerate(local):
            padded = np.pad(plane, ((0, 0), (length // 2,) * 2))
            plane = (
                correlate2d(padded, across.weight[channel, 0], "valid")
                + across.bias[channel].item()
            )
            padded = np.pad(plane, ((length // 2,) * 2, (0, 0)))
            summed[channel] += correlate2d(padded, down.weight[channel, 0], "valid")
            summed[channel] += down.bias[channel].item()
    fused = block.mix(torch.from_numpy(summed)[None])
    gate = block.excite.fc2(block.excite.fc1(fused.mean((2, 3), keepdim=True)).relu()).sigmoid()
    assert same(block(maps[:1]), fused * gate)


def test_self_attention_is_that_of_torch(maps):
    ours, theirs = SelfAttention(16), nn.MultiheadAttention(16, 4, batch_first=True)
    theirs.in_proj_weight.copy_(ours.project_in.weight[:, :, 0, 0])
    theirs.in_proj_bias.copy_(ours.project_in.bias)
    theirs.out_proj.weight.copy_(ours.project_out.weight[:, :, 0, 0])
    theirs.out_proj.bias.copy_(ours.project_out.bias)
    places = maps.flatten(2).transpose(1, 2)
    assert same(ours(maps).flatten(2).transpose(1, 2), theirs(places, places, places)[0])


def test_cgfm_adds_each_weighted_input_to_the_other(maps):
    block = Cgfm(16, 8).eval()
    block.attention.project_out.weight.zero_()
    block.attention.project_out.bias.copy_(torch.tensor([2.0] * 8 + [3.0] * 8))
    first, second = block.match(maps), maps[:, 4:12]
    assert same(block([maps, second]), torch.cat([first + 3 * second, second + 2 * first], 1))


@pytest.mark.parametrize(
    ("index", "reference"),
    [
        (0, lambda maps: functional.batch_norm(maps, None, None, training=True, eps=1e-3)),
        (1, lambda maps: functional.layer_norm(maps, maps.shape[1:], eps=1e-3)),
        (2, lambda maps: functional.instance_norm(maps, eps=1e-3)),
    ],
    ids=["batch", "layer", "instance"],
)
def test_switchable_norm_can_be_each_of_the_three(index, reference, maps):
    norm = SwitchableNorm(16)
    norm.mean_logits[index] = norm.variance_logits[index] = 50
    assert same(norm(maps), reference(maps))


def test_switchable_norm_starts_as_an_equal_mix_and_remembers_the_batch(maps):
    axes = ((0, 2, 3), (1, 2, 3), (2, 3))
    mean = sum(maps.numpy().mean(each, keepdims=True) for each in axes) / 3
    variance = sum(maps.numpy().var(each, keepdims=True) for each in axes) / 3
    expected = (maps.numpy() - mean) / np.sqrt(variance + 1e-3)
    norm = SwitchableNorm(16)
    norm.momentum = 1.0
    assert same(norm(maps), expected)
    assert same(norm.eval()(maps[:1]), expected[:1])


def test_global_attention_gates_channels_and_then_places(maps):
    block = GlobalAttention(16).eval()
    first, _, second = block.channels
    places = maps.permute(0, 2, 3, 1)
    hidden = (places @ first.weight[:, :, 0, 0].T + first.bias).relu()
    gated = (places * expit(hidden @ second.weight[:, :, 0, 0].T + second.bias)).permute(0, 3, 1, 2)
    assert same(block(maps), gated * expit(block.places(gated)))


def test_hsa_appends_the_weighted_product_of_its_branches(maps):
    block = Hsa(16).eval()
    block.logits.copy_(torch.tensor([0.5, 0.3, 0.2]).log())
    small, middle, large, product = block(maps).chunk(4, dim=1)
    assert same(product, expit(small) ** 0.5 * expit(middle) ** 0.3 * expit(large) ** 0.2)
    assert [branch[0][0].kernel_size[0] for branch in block.branches] == [3, 7, 11]


def test_hsm_scales_a_level_by_one_plus_its_attention(maps):
    level = LevelAttention(16, scales=True)
    level.look.weight.zero_()
    level.look.bias.fill_(np.log(3))  # A sigmoid of 0.75.
    assert same(level(maps)[0], 1.75 * maps)


def test_hom_passes_the_deeper_level_down_where_both_attend(maps):
    descent = Descent(16, 8, gated=True).eval()
    shallow = torch.randn(3, 8, 12, 20)
    deep_attention, shallow_attention = torch.rand(3, 1, 6, 10), torch.rand(3, 1, 12, 20)

    def doubled(each):
        return np.kron(each, np.ones((2, 2)))

    agreement = doubled(deep_attention) * shallow_attention.numpy()
    expected = shallow.numpy() + agreement * doubled(descent.match(maps))
    assert same(descent([(maps, deep_attention), (shallow, shallow_attention)]), expected)
