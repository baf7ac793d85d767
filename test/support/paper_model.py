"""An `ahg-yolo` that has learnt one frame of three pears by heart, each under another class.

Nothing hides or touches the pears, so only the model's classes can make one of them occluded.
"""

from functools import cache
from itertools import repeat
from pathlib import Path
from tempfile import TemporaryDirectory

import cv2
import numpy as np
import torch
from ultralytics.cfg import get_cfg

from fruit_perception import Camera
from fruit_perception.learning.export.model_folder import save_model
from fruit_perception.learning.export.onnx_file import export_detector_onnx
from fruit_perception.learning.labels.dataset import Dataset
from fruit_perception.learning.networks.registry import find_network
from fruit_perception.learning.networks.untrained import with_fitted_norms
from fruit_perception.learning.training.plan import make_plan
from fruit_perception.simulation import build_scene, grow_fruit, render
from recipes.loop import Schedule, train

NETWORK, CLASSES = "ahg-yolo", ["NO", "OBL", "FCC"]
CAMERA = Camera(384, 256, 300, 300, 191.5, 127.5)
INPUT_SIZE = (96, 64)
CENTRES = np.array([[-0.15, -0.02, 0.42], [0.0, 0.03, 0.42], [0.15, -0.02, 0.42]])
"""In the camera's frame, in the order of CLASSES."""


@cache
def view():
    scene = build_scene(0, "pear", fruit=0, foliage=0, distance=1.0)
    random = np.random.default_rng(0)
    for index, centre in enumerate(CENTRES):
        scene.fruit.append(grow_fruit(random, "pear", (scene.home @ [*centre, 1])[:3], id=index))
    return render(scene, CAMERA, scene.home, 0.0, 0.0)


def model_folder():
    return Path(_trained().name)


def assert_classes_arrive(targets):
    """`targets` are (position in the camera's frame, species, occlusion, strategy)."""
    positions, *labels = zip(*sorted(targets), strict=True)
    np.testing.assert_allclose(positions, CENTRES, atol=0.02)
    assert labels == [
        ("pear", "pear", "pear"),
        ("clear", "foliage", "cluster"),
        ("direct", "around_foliage", "from_cluster_edge"),
    ]


@cache
def _trained():
    design = find_network(NETWORK).design()
    small = cv2.resize(view().frame.color, INPUT_SIZE, interpolation=cv2.INTER_AREA)
    picture = (torch.from_numpy(small).permute(2, 0, 1)[None] / 255).contiguous()
    boxes = np.array([[fruit.visible_box for fruit in view().fruit]])
    shares = boxes / ([CAMERA.width, CAMERA.height] * 2)
    model = memorised(design, CLASSES, picture, shares, [[0, 1, 2]])
    kept = TemporaryDirectory()
    folder = Path(kept.name)
    class_map = make_plan(Dataset(CLASSES, []), NETWORK).class_map
    save_model(model, folder, NETWORK, design.changes, max(INPUT_SIZE), class_map)
    export_detector_onnx(model, folder / "network.onnx")
    return kept


def memorised(design, names, pictures, boxes, classes, rate=0.01):
    """The network after it has seen only the pictures (N, 3, H, W).

    `boxes` (N, K, 4) are in shares of a picture's size, and `classes` are (N, K).
    """
    low, high = torch.tensor(boxes).float().flatten(0, 1).chunk(2, dim=1)
    labels = {
        "batch_idx": torch.arange(len(boxes)).repeat_interleave(boxes.shape[1]),
        "cls": torch.tensor(classes).flatten(),
        "bboxes": torch.cat([(low + high) / 2, high - low], 1),
    }
    torch.manual_seed(0)
    model = design.build(names)
    model.args = get_cfg()
    for branch in model.model[-1].cv2:
        # Ultralytics' first boxes are larger than these pictures, and overlap nothing well.
        branch[-1].bias.data = -0.7 * torch.arange(16.0).repeat(4)
    criterion = design.loss(model)
    optimiser = torch.optim.Adam(model.parameters(), rate, betas=(0.8, 0.95), fused=True)
    schedule = Schedule(40, lambda progress: min(3 * (1 - progress), 1))

    def losses(batch):
        return {"loss": criterion(model(batch), labels)[0].sum()}

    train(model, [optimiser], repeat(pictures), losses, schedule)
    assert all(each.grad is not None for each in model.parameters() if each.requires_grad)
    # The stored variances are unbiased ones, which differ from a small batch's own.
    return with_fitted_norms(model, pictures.repeat(32 // len(pictures), 1, 1, 1))
