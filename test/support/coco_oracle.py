"""What pycocotools makes of the two COCO files that an evaluation writes."""

from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval


def coco_figures(folder):
    """Average precisions for each class that has objects, and their "mean"."""
    truth = COCO(str(folder / "labels.coco.json"))
    oracle = COCOeval(truth, truth.loadRes(str(folder / "predictions.coco.json")), "bbox")
    oracle.evaluate()
    oracle.accumulate()
    oracle.summarize()
    figures = {"mean": dict(zip(("mAP50-95", "mAP50", "mAP75"), oracle.stats[:3], strict=True))}
    for index, category in enumerate(truth.cats.values()):
        precision = oracle.eval["precision"][:, :, index, 0, -1]
        if precision.min() >= 0:
            figures[category["name"]] = {
                "mAP50": precision[0].mean(),
                "mAP75": precision[5].mean(),
                "mAP50-95": precision.mean(),
            }
    return figures
