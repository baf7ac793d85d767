import numpy as np
import pytest
import torch

from fruit_perception.inference import load_network
from fruit_perception.learning.networks.inspector import load_inspector
from fruit_perception.stages.inspect.weights import NETWORK_FILE, WEIGHTS_FILE
from recipes.batches import network_input
from recipes.inspector.__main__ import main
from recipes.inspector.examples import Example, compose_example, varied
from recipes.inspector.loss import truth_of


@pytest.fixture(scope="module")
def examples(stock):
    rng = np.random.default_rng(0)
    each = [varied(compose_example(stock, rng), rng) for _ in range(96)]
    return Example(*torch.utils.data.default_collate(each))


def test_the_examples_labels_fit_their_pictures(examples):
    with torch.no_grad():
        logits = load_inspector(WEIGHTS_FILE).logits(network_input(examples.patch))
    truth, weight = truth_of(*examples[1:])
    known = weight.outline.amin((1, 2, 3)) > 0
    said, outline = logits.outline.sigmoid()[known], truth.outline[known]
    overlap = torch.minimum(said, outline).sum((2, 3)) / torch.maximum(said, outline).sum((2, 3))
    assert known.sum() > 40 and overlap.median() > 0.85
    assert (outline[:, 0] <= outline[:, 1] + 1e-6).all()
    if_true, if_false = (
        np.average(logits.verdicts.sigmoid(), 0, weight.verdicts * each)
        for each in (truth.verdicts, 1 - truth.verdicts)
    )
    assert (if_true > if_false + 0.25).all()
    assert torch.cosine_similarity(logits.stem, truth.stem)[weight.stem[:, 0] == 1].median() > 0.9


def test_the_shipped_int8_network_agrees_with_the_shipped_weights(examples):
    with torch.no_grad():
        expected = load_inspector(WEIGHTS_FILE)(network_input(examples.patch))
    outputs = load_network(NETWORK_FILE, "cpu", 1)(examples.patch.numpy())
    # Verdicts on ambiguous examples move more than the maps do.
    for output, exact, limit in zip(outputs, expected, (0.03, 0.03, 0.05), strict=True):
        assert np.abs(output - exact.numpy()).mean() < limit


def test_the_recipe_trains_on_from_the_shipped_weights_and_repeats(arguments, tmp_path):
    for name in "ab":
        main(["fit", *arguments, "--out", str(tmp_path / name), "--start", str(WEIGHTS_FILE)])
    first, second = (tmp_path / name / WEIGHTS_FILE.name for name in "ab")
    assert first.read_bytes() == second.read_bytes()
    before, after = (load_inspector(each).from_16[0].weight for each in (WEIGHTS_FILE, first))
    assert 0 < (after - before).abs().max() < 0.01
