"""The networks that `train`, `export` and `models` know by name. Imports no torch."""

from fruit_perception.core.errors import unknown_name
from fruit_perception.learning.networks.listing import Listing
from fruit_perception.learning.networks.papers.listings import LISTINGS

DEFAULT_NETWORK = "fruitnet"
LIGHT_HEAD = "light_head"
_STOCK = "fruit_perception.learning.networks.design:Design"

# Made for tens to hundreds of photos: a step for every small batch, and a low rate.
_FINE_TUNING = {
    "epochs": 100,
    "batch": 8,
    "nbs": 8,
    "optimizer": "AdamW",
    "lr0": 0.0005,
    "lrf": 0.05,
    "cos_lr": True,
    "momentum": 0.9,
    "warmup_bias_lr": 0.0,
    "close_mosaic": 0,
    "hsv_s": 0.5,
}

NETWORKS = {
    listing.name: listing
    for listing in (
        Listing(
            DEFAULT_NETWORK,
            "the default: MobileNetV4 stages under a plain neck",
            1_509_525,
            4.2,
            "fruit_perception.learning.networks.fruitnet:DefaultDesign",
            _FINE_TUNING,
            windowed=True,
            changes=(LIGHT_HEAD,),
        ),
        Listing("yolo11n", "stock Ultralytics", 2_582_737, 6.4, _STOCK),
        Listing("yolov8s", "stock Ultralytics", 11_126_745, 28.4, _STOCK),
        Listing("yolo26n", "stock Ultralytics", 2_375_421, 5.3, _STOCK),
        *LISTINGS,
    )
}


def find_network(name: str) -> Listing:
    """Raises InputError for an unknown name."""
    if name not in NETWORKS:
        raise unknown_name("network", name, NETWORKS)
    return NETWORKS[name]
