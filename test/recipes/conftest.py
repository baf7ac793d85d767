import json

import cv2
import numpy as np
import pytest


@pytest.fixture(scope="session")
def labels(tmp_path_factory):
    """A photo of three apples: red with glare, green with a bite hidden, and unlabelled."""
    folder = tmp_path_factory.mktemp("orchard")
    picture, annotations = np.full((400, 400, 3), (50, 90, 40), np.uint8), []
    for x, color, turn in ((100, (190, 30, 30), 360), (290, (160, 190, 60), 270)):
        outline = cv2.ellipse2Poly((x, 100), (30, 30), 0, 0, turn, 5)
        outline = outline if turn == 360 else np.vstack([outline, (x, 100)]).astype(np.int32)
        cv2.fillPoly(picture, [outline], color)
        label = {"image_id": 1, "category_id": 1, "bbox": [x - 30, 70, 60, 60]}
        annotations.append({**label, "segmentation": [outline.ravel().tolist()]})
    cv2.circle(picture, (92, 92), 7, (255, 255, 255), -1)
    cv2.circle(picture, (300, 300), 16, (190, 40, 40), -1)
    cv2.imwrite(str(folder / "tree.png"), picture[..., ::-1])
    images = [{"id": 1, "file_name": "tree.png", "width": 400, "height": 400}]
    content = {
        "images": images,
        "categories": [{"id": 1, "name": "apple"}],
        "annotations": annotations,
    }
    (folder / "labels.json").write_text(json.dumps(content))
    return folder / "labels.json"


@pytest.fixture(scope="session")
def stock(labels):
    from recipes.supply.stock import gather_stock

    return gather_stock(labels, labels.parent / "cache", photos=0, scenes=3, workers=0)


@pytest.fixture
def arguments(labels, stock):
    """For a recipe's command, on the stock's cache."""
    words = [labels, "--cache", labels.parent / "cache", "--scenes", 3, "--device", "cpu"]
    return [*map(str, words), "--workers", "0", "--batch", "4", "--steps", "2"]
