"""Diameters and centres on real RGB-D frames with measured apples, beside the baselines."""

import json
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from benchmarks import locate_scoring as scoring
from benchmarks.locate_baselines import METHODS, Estimate, all_estimates
from fruit_perception import Frame, Perception
from fruit_perception.core.arrays import Array
from fruit_perception.io.frame_folder import read_camera


@dataclass
class Apple:
    """One labelled apple in one frame. Lengths are in metres."""

    frame: str
    label: dict
    diameter: float
    iou: float
    estimates: dict[str, Estimate | None]


def measure(folder: Path) -> tuple[list[Apple], int]:
    """Every labelled apple of a frame folder with truth.json, and the number of targets."""
    perception = Perception(species="apple", tracking=False)
    camera, apples, target_count = read_camera(folder / "camera.json"), [], 0
    for name, labels in json.loads((folder / "truth.json").read_bytes()).items():
        color = cv2.cvtColor(cv2.imread(str(folder / f"color/{name}.jpg")), cv2.COLOR_BGR2RGB)
        depth = cv2.imread(str(folder / f"depth/{name}.png"), cv2.IMREAD_UNCHANGED)
        frame = Frame(color, depth, camera)
        targets = perception.process(frame).targets
        target_count += len(targets)
        labels = [label for label in labels if label["kind"] == "apple"]
        boxes = [label.get("box") or label["bbox_xyxy"] for label in labels]
        iou = scoring.overlaps(boxes, [target.box for target in targets])
        pairs = scoring.pairs(iou)
        for row, (label, box) in enumerate(zip(labels, boxes, strict=True)):
            mask = _mask(folder / f"masks/{name}.png", box, color.shape[:2])
            target, overlap = (
                (targets[pairs[row]], iou[row, pairs[row]]) if row in pairs else (None, 0)
            )
            diameter = label.get("diameter") or label["diameter_mm"] / 1000
            apples.append(Apple(name, label, diameter, overlap, all_estimates(frame, mask, target)))
    return apples, target_count


def _mask(path: Path, box: list[int], shape: tuple[int, ...]) -> Array:
    """The authors' mask inside the box or, if they give none, the ellipse that fills the box."""
    x0, y0, x1, y1 = box
    mask = np.zeros(shape, bool)
    if path.exists():
        mask[y0:y1, x0:x1] = cv2.imread(str(path), cv2.IMREAD_GRAYSCALE)[y0:y1, x0:x1]
    else:
        mask[y0:y1, x0:x1] = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (x1 - x0, y1 - y0))
    return mask


def report(name: str, folder: Path) -> None:
    """Print the tables that this folder's labels allow."""
    apples, target_count = measure(folder)
    found = [sum(apple.iou >= least for apple in apples) for least in (0.3, 0.5, 0.75)]
    header = ["Labelled", "IoU 0.3", "IoU 0.5", "IoU 0.75", "Other targets"]
    row = [len(apples), *found, target_count - found[0]]
    scoring.print_table(f"{name}: apples that are targets", header, [row])
    header = ["Method", "Apples", "As measured", "Scale factor", "After scaling"]
    scoring.print_table(f"{name}: mean diameter error, mm", header, _diameter_rows(apples))
    if "centre_in_rig" in apples[0].label:
        header = ["Method", "After a rigid fit", "Scale factor", "After scaling too"]
        rows = [_centre_row(apples, method) for method in METHODS]
        scoring.print_table(f"{name}: centre error, mean / 95th percentile, mm", header, rows)


def _diameter_rows(apples: list[Apple]) -> list[list[object]]:
    true = np.array([apple.diameter for apple in apples])
    columns = {
        method: np.array([e[1] if (e := apple.estimates[method]) else np.nan for apple in apples])
        for method in METHODS
    }
    columns["one constant"] = np.full(len(true), np.median(true))
    rows = []
    for method, sizes in columns.items():
        scale = np.nanmedian(sizes / true)
        raw, scaled = (1000 * np.nanmean(np.abs(sizes / by - true)) for by in (1, scale))
        rows.append(
            [method, np.isfinite(sizes).sum(), f"{raw:.1f}", f"{scale:.2f}", f"{scaled:.1f}"]
        )
    return rows


def _centre_row(apples: list[Apple], method: str) -> list[object]:
    """The camera's pose is unknown, so each frame's centres are fitted to the truth (Kabsch)."""
    rigid, scaled, scales = [], [], []
    for frame in sorted({apple.frame for apple in apples}):
        made = [(a, e) for a in apples if a.frame == frame and (e := a.estimates[method])]
        # The rig's y is up, which makes its frame left-handed.
        true = np.array([apple.label["centre_in_rig"] for apple, _ in made]) * (1, -1, 1)
        centres = np.array([estimate[0] for _, estimate in made])
        true, centres = true - true.mean(0), centres - centres.mean(0)
        left, _, right = np.linalg.svd(centres.T @ true)
        centres = centres @ left @ np.diag([1, 1, np.linalg.det(left @ right)]) @ right
        scales.append((centres**2).sum() / (centres * true).sum())
        rigid.extend(np.linalg.norm(centres - true, axis=1))
        scaled.extend(np.linalg.norm(centres / scales[-1] - true, axis=1))
    return [
        method,
        scoring.millimetres(rigid),
        f"{np.mean(scales):.3f}",
        scoring.millimetres(scaled),
    ]
