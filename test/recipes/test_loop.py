from itertools import repeat

import pytest
import torch

from recipes.loop import Schedule, train
from recipes.muon import Muon


def descend(schedule, slope=1.0):
    """The saved values of a weight that SGD lowers by the learning rate at each step."""
    model, saved = torch.nn.Linear(1, 1, bias=False), []
    torch.nn.init.zeros_(model.weight)
    optimiser = torch.optim.SGD(model.parameters(), lr=1.0)

    def save(weights):
        saved.append(weights["weight"].item())

    train(
        model,
        [optimiser],
        repeat(slope),
        lambda x: {"loss": x * model.weight.sum()},
        schedule,
        save,
    )
    return saved


def test_the_rate_warms_up_and_decays_by_steps():
    assert descend(Schedule(4, warm_up_steps=2)) == pytest.approx([-0.5, -1.25, -1.75, -2])


def test_gradients_are_clipped_and_the_average_lags():
    (saved,) = descend(Schedule(1, averaging=0.05, max_gradient_norm=2), slope=100.0)
    assert saved == pytest.approx(-2 * 0.95)


def test_a_time_limit_ends_a_run():
    assert descend(Schedule(10**12, seconds=0.01))[-1] < 0


def test_a_run_that_diverged_saves_nothing_more():
    with pytest.raises(FloatingPointError, match="learning rate"):
        descend(Schedule(1), slope=float("nan"))


@pytest.mark.parametrize("shape", [(8, 4, 3, 3), (32, 8, 1, 1)])
def test_muon_moves_a_kernel_as_torchs_own_moves_its_matrix(shape):
    torch.manual_seed(0)
    start = torch.randn(shape)
    kernel, matrix = start.clone(), start.flatten(1).clone()
    rates = {"lr": 0.1, "weight_decay": 0.05}
    own = Muon([{"params": [kernel], **rates}])
    torchs = torch.optim.Muon([matrix], momentum=0.92, adjust_lr_fn="match_rms_adamw", **rates)
    for gradient in torch.randn(3, *shape):
        kernel.grad, matrix.grad = gradient, gradient.flatten(1)
        own.step()
        torchs.step()
    assert (kernel.flatten(1) - matrix).norm() < 0.1 * (kernel - start).norm()
