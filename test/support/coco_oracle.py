"""Average precision of an evaluation's two COCO files, from its definition and by no library."""

import json

import numpy as np


def coco_figures(folder):
    """Average precisions for each class that has objects, and their "mean"."""
    truth, found = (
        json.loads((folder / f"{name}.coco.json").read_text()) for name in ("labels", "predictions")
    )
    figures = {}
    for category in truth["categories"]:
        labels, own = (
            [each for each in records if each["category_id"] == category["id"]]
            for records in (truth["annotations"], found)
        )
        if not all(label["iscrowd"] for label in labels):
            own.sort(key=lambda each: -each["score"])
            means = [_average_precision(labels, own, iou) for iou in np.linspace(0.5, 0.95, 10)]
            figures[category["name"]] = [means[0], means[5], np.mean(means)]
    figures["mean"] = np.mean(list(figures.values()), axis=0)
    names = "mAP50", "mAP75", "mAP50-95"
    return {key: dict(zip(names, values, strict=True)) for key, values in figures.items()}


def _average_precision(labels, found, least_iou):
    objects = sum(not label["iscrowd"] for label in labels)
    photos, taken, points = [], set(), []
    for each in found:
        photos.append(each["image_id"])
        if photos.count(each["image_id"]) > 100:
            continue
        here = [label for label in labels if label["image_id"] == each["image_id"]]
        near = [label for label in here if _overlap(each, label) >= least_iou]
        free = [label for label in near if not label["iscrowd"] and label["id"] not in taken]
        if free:
            taken.add(max(free, key=lambda label: _overlap(each, label))["id"])
        elif any(label["iscrowd"] for label in near):
            continue
        points.append((len(taken) / objects, len(taken) / (len(points) + 1)))
    steps = np.linspace(0, 1, 101)
    return np.mean([max((p for r, p in points if r >= step), default=0) for step in steps])


def _overlap(found, label):
    """IoU, or for a crowd the share of the detection that lies in it."""
    (x, y, w, h), (a, b, c, d) = found["bbox"], label["bbox"]
    shared = max(min(x + w, a + c) - max(x, a), 0) * max(min(y + h, b + d) - max(y, b), 0)
    return shared / (w * h if label["iscrowd"] else w * h + c * d - shared)
