"""The papers' networks, with their authors' training settings and classes. Imports no torch."""

from fruit_perception.learning.networks.listing import Listing

_HERE = "fruit_perception.learning.networks.papers"

LISTINGS = (
    Listing(
        "apple-yolo-rd",
        "apple ripeness, from yolo11n",
        2_157_009,
        6.0,
        f"{_HERE}.apple_yolo_rd:AppleYoloRd",
        {
            "epochs": 200,
            "batch": 16,
            "optimizer": "AdamW",
            "lr0": 0.01,
            "weight_decay": 0.0005,
            "warmup_bias_lr": 0.0,  # Ultralytics' 0.1 is meant for SGD.
        },
        split=(0.6, 0.2, 0.2),
        changes=("depthwise", "simam", "adown", "eiou", "weather"),
        class_map={
            "green": {"species": "apple", "ripeness": "unripe"},
            "red": {"species": "apple", "ripeness": "ripe"},
            "mixed": {"species": "apple", "ripeness": "turning"},
        },
    ),
    Listing(
        "ahg-yolo",
        "pear occlusion, from yolo11n",
        1_833_809,
        4.2,
        f"{_HERE}.ahg_yolo:AhgYolo",
        {
            "epochs": 200,
            "batch": 32,
            "optimizer": "SGD",
            "lr0": 0.01,
            "cos_lr": True,
            "momentum": 0.937,
        },
        split=(0.7, 0.1, 0.2),
        changes=("adown", "head", "giou", "augmentation"),
        class_map={
            "NO": {"species": "pear", "occlusion": "clear"},
            "OBL": {"species": "pear", "occlusion": "foliage"},
            "FCC": {"species": "pear", "occlusion": "cluster"},
        },
    ),
    Listing(
        "wcs-yolov8s",
        "strawberry growth stages, from yolov8s",
        18_698_873,
        96.2,
        f"{_HERE}.wcs_yolov8s:WcsYolov8s",
        {
            "epochs": 100,
            "batch": 32,
            "optimizer": "Adam",
            "lr0": 0.01,
            "cos_lr": True,
            "warmup_bias_lr": 0.0,
        },
        split=(0.7, 0.2, 0.1),
        changes=("warm-up", "se-msdwa", "cgfm"),
        class_map={
            "bud": {"species": "bud"},
            "flower": {"species": "flower"},
            "unripe": {"species": "strawberry", "ripeness": "unripe"},
            "ripe": {"species": "strawberry", "ripeness": "ripe"},
        },
    ),
    Listing(
        "hdmnet",
        "pear body, stalk and calyx, from yolov8s",
        15_364_795,
        31.2,
        f"{_HERE}.hdmnet:HdmNet",
        {"epochs": 300, "batch": 16, "optimizer": "SGD", "lr0": 0.02, "momentum": 0.9},
        split=(0.7, 0.1, 0.2),
        changes=("hsa", "hsm", "hom", "sws"),
        class_map={
            "body": {"species": "pear"},
            "stalk": {"species": "stem"},
            "calyx": {"species": "calyx"},
        },
    ),
)
