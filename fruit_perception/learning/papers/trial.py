"""One training among several that are compared, and its speed."""

import time
from pathlib import Path

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.errors import InputError
from fruit_perception.core.frame import Frame
from fruit_perception.learning.export.formats import write_network
from fruit_perception.learning.loading import open_detector
from fruit_perception.learning.model_files import FACTS_FILE
from fruit_perception.learning.training.fit import fit
from fruit_perception.learning.training.plan import CHECKPOINT_FILE, PLAN_FILE, Plan
from fruit_perception.settings import Settings


def run_trial(plan: Plan, folder: Path, device: str = "", threads: int = 0) -> Settings:
    """Train, or finish or reuse this plan's training in `folder`. Gives the settings to run it."""
    if (folder / PLAN_FILE).exists():
        if (folder / PLAN_FILE).read_text() != plan.as_json():
            raise InputError(f"{folder} holds a training with other settings. Choose a new --out.")
    elif folder.exists() and any(folder.iterdir()):
        raise InputError(f"{folder} is not empty. Choose another --out.")
    if (folder / CHECKPOINT_FILE).exists() or not (folder / FACTS_FILE).exists():
        write_network(fit(plan, folder, device, threads), folder)
        (folder / CHECKPOINT_FILE).unlink()
    return Settings(model=str(folder))


def milliseconds_to_detect(settings: Settings, photo: Array, runs: int = 15) -> float:
    """The median, for scaling, network and suppression together."""
    detector, frame, times = open_detector(settings), Frame(photo), []
    for _ in range(runs):
        start = time.perf_counter()
        detector.find(frame)
        times.append(time.perf_counter() - start)
    return 1000 * float(np.median(times))
