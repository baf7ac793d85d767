import json

import cv2
import numpy as np
import pytest

torch = pytest.importorskip("torch")

from fruit_perception.inference import load_network  # noqa: E402
from fruit_perception.learning.networks.inspector import load_inspector  # noqa: E402
from fruit_perception.stages.inspect.weights import NETWORK_FILE, WEIGHTS_FILE  # noqa: E402
from recipes.inspector import (  # noqa: E402
    command,
    photos,
)
from recipes.inspector.bank import Bank  # noqa: E402
from recipes.inspector.drawn import drawn_patches  # noqa: E402
from recipes.inspector.examples import make_examples  # noqa: E402
from recipes.inspector.patches import RADIUS, RED, SKIN, Kind  # noqa: E402
from recipes.masked import read_masked_photos  # noqa: E402


@pytest.fixture(scope="module")
def labels(tmp_path_factory):
    """One photo: a whole red apple with a spot of glare, and a green one with a bite hidden."""
    folder = tmp_path_factory.mktemp("orchard")
    picture, annotations = np.full((400, 400, 3), (50, 90, 40), np.uint8), []
    for x, color, turn in ((100, (190, 30, 30), 360), (290, (160, 190, 60), 270)):
        outline = cv2.ellipse2Poly((x, 100), (30, 30), 0, 0, turn, 5)
        outline = outline if turn == 360 else np.vstack([outline, (x, 100)]).astype(np.int32)
        cv2.fillPoly(picture, [outline], color)
        label = {"image_id": 1, "category_id": 1, "bbox": [x - 30, 70, 60, 60]}
        annotations.append({**label, "segmentation": [outline.ravel().tolist()]})
    cv2.circle(picture, (92, 92), 7, (255, 255, 255), -1)
    cv2.imwrite(str(folder / "tree.png"), picture[..., ::-1])
    images, categories = [{"id": 1, "file_name": "tree.png"}], [{"id": 1, "name": "apple"}]
    content = {"images": images, "categories": categories, "annotations": annotations}
    (folder / "labels.json").write_text(json.dumps(content))
    return folder / "labels.json"


@pytest.fixture(scope="module")
def patches(labels):
    return photos.photo_patches(read_masked_photos(labels)[0], 0)


@pytest.fixture(scope="module")
def examples(patches):
    torch.manual_seed(0)
    bank = Bank(100, torch.device("cpu"))
    bank.add(patches + drawn_patches(0))
    return make_examples(bank, 48)


def test_photos_are_sorted_into_whole_and_covered_fruit(patches):
    whole, covered = patches[-2:]
    assert (whole.kind, covered.kind) == (Kind.WHOLE_APPLE, Kind.COVERED)
    skin = whole.planes[..., SKIN] / 255
    assert skin.sum() == pytest.approx(np.pi * RADIUS**2, rel=0.03)
    assert np.average(whole.planes[..., RED] / 255, weights=skin) > 0.97
    assert np.average(covered.planes[..., RED] / 255, weights=covered.planes[..., SKIN]) < 0.03


def test_the_examples_labels_fit_their_pictures(examples):
    with torch.no_grad():
        outline, _, _ = load_inspector(WEIGHTS_FILE)(examples.patches)
    known = examples.outline_weight.amin((1, 2, 3)) > 0
    said, truth = outline[known], examples.outline[known]
    overlap = torch.minimum(said, truth).sum((2, 3)) / torch.maximum(said, truth).sum((2, 3))
    assert known.sum() > 20 and overlap.median() > 0.85
    assert (truth[:, 0] <= truth[:, 1] + 1e-6).all()


def test_the_shipped_int8_network_agrees_with_the_shipped_weights(examples):
    pictures = (examples.patches * 255).round().byte()
    with torch.no_grad():
        expected = load_inspector(WEIGHTS_FILE)(pictures / 255)
    network = load_network(NETWORK_FILE, None, "cpu", 1)
    outputs = network(pictures.permute(0, 2, 3, 1).contiguous().numpy())
    # Verdicts on ambiguous examples move more than the maps do.
    for output, exact, limit in zip(outputs, expected, (0.03, 0.03, 0.05), strict=True):
        assert np.abs(output - exact.numpy()).mean() < limit


def test_the_recipe_trains_on_from_the_shipped_weights(labels, tmp_path):
    options = ["--seconds", "0.01", "--batch", "4", "--workers", "1", "--device", "cpu"]
    command.main(
        ["fit", str(labels), "--out", str(tmp_path), "--start", str(WEIGHTS_FILE), *options]
    )
    before, after = (load_inspector(each) for each in (WEIGHTS_FILE, tmp_path / WEIGHTS_FILE.name))
    assert after.from_16[1].num_batches_tracked > before.from_16[1].num_batches_tracked
    assert (after.from_16[0].weight - before.from_16[0].weight).abs().max() < 0.01
