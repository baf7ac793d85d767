"""Train the network of a plan. Needs no OpenVINO."""

import os
import subprocess
from pathlib import Path

import psutil
import torch
from ultralytics.nn.tasks import DetectionModel

from fruit_perception.core.errors import InputError
from fruit_perception.learning.export.model_folder import save_model
from fruit_perception.learning.training.loop import Loop, read_state
from fruit_perception.learning.training.plan import CHECKPOINT_FILE, Plan

_MOST_THREADS = 16


def fit(plan: Plan, folder: Path, device: str = "", threads: int = 0) -> DetectionModel:
    """Save the weights that did best on the validation photos. A checkpoint in `folder` is resumed.

    `device` is cpu, or GPU numbers such as 0 or 0,1. Empty takes every GPU that there is.
    """
    folder.mkdir(parents=True, exist_ok=True)
    plan.save(folder)
    if not ((folder / CHECKPOINT_FILE).exists() and read_state(folder)["finished"]):
        loop = make_loop(plan, folder, device, threads)
        try:
            loop.train()
        except NotImplementedError as error:  # Ultralytics' answer to an unknown optimiser.
            raise InputError(str(error)) from error
        except subprocess.CalledProcessError as error:
            raise InputError("A GPU's worker failed: see its message above.") from error
    model = plan.listing.design(plan.changes).build(plan.dataset.class_names)
    model.load_state_dict(read_state(folder)["best"])
    save_model(model, folder, plan.network, plan.changes, plan.image_size, plan.class_map)
    return model.eval()


def chosen_device(device: str) -> str:
    """The named device; or else every GPU, or "cpu"."""
    return device or ",".join(map(str, range(torch.cuda.device_count()))) or "cpu"


def make_loop(
    plan: Plan, folder: Path, device: str = "", threads: int = 0, kind: type[Loop] = Loop
) -> Loop:
    """For a plan that is saved in `folder`."""
    arguments = {
        "deterministic": False,
        **plan.arguments,
        "model": plan.network,
        "data": str(folder.absolute()),
        # A folder of its own, as Ultralytics empties it before it starts GPU workers.
        "project": str(folder.absolute()),
        "name": "log",
        "exist_ok": True,
        "device": chosen_device(device),
        "amp": False,
        "plots": False,
    }
    try:
        loop = kind(overrides=arguments)
    except (ValueError, TypeError) as error:
        raise InputError(str(error).partition("\n")[0]) from error
    if loop.device.type == "cpu":
        torch.set_num_threads(threads or _idle_cores())
    return loop


def _idle_cores() -> int:
    """Ultralytics leaves one unused. But a thread that waits for a busy core holds up the rest."""
    loads = psutil.cpu_percent(0.5, percpu=True)
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else len(loads)
    return max(min(round(len(loads) - sum(loads) / 100), allowed, _MOST_THREADS), 1)
