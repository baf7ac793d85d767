"""Each paper's network beside its stock base, under one budget.

python -m benchmarks.papers label OUT --orchard DIR
python -m benchmarks.papers train OUT --orchard DIR --yolo11n FILE.pt [--processes N]
python -m benchmarks.papers table OUT
python -m benchmarks.papers latency OUT
python -m benchmarks.papers suppression --orchard DIR

`label` runs the inspector. `train` wants a GPU or few `--epochs`, and skips what OUT already holds.
`latency` times the networks on one core with random weights.
"""

import argparse
import json
import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks.paper_tasks import TASKS, inspector_labels, task
from fruit_perception import Settings
from fruit_perception.core.boxes import box_iou
from fruit_perception.learning.evaluation.measure import evaluate
from fruit_perception.learning.labels.folder import read_dataset
from fruit_perception.learning.model_files import open_model
from fruit_perception.learning.networks.registry import NETWORKS
from fruit_perception.learning.training.plan import make_plan

BUDGET = {
    "imgsz": 320,
    "batch": 16,
    "nbs": 16,
    "optimizer": "AdamW",
    "lr0": 0.002,
    "momentum": 0.9,
    "cos_lr": True,
    "warmup_epochs": 1,
    "warmup_bias_lr": 0.0,
    "close_mosaic": 0,
    "val": False,  # The last epoch counts, so the validation photos choose nothing.
    "workers": 1,
}
EPOCHS = {"apple-yolo-rd": 8, "ahg-yolo": 24, "wcs-yolov8s": 25, "hdmnet": 25}
METHODS = ("greedy", "mo", "soft")
FROM_YOLO11N = ("apple-yolo-rd", "ahg-yolo")
# The changes that cost no time at inference are also tried alone.
FREE_CHANGES = ("eiou", "weather", "giou", "augmentation", "warm-up", "sws")


def variants(network):
    changes = NETWORKS[network].changes
    return {"base": (), "all": changes, **{c: (c,) for c in changes if c in FREE_CHANGES}}


def equal_start(network, weights, folder, seed):
    """The trained YOLO11n, with random weights in each layer that one of the changes replaces."""
    import torch

    from fruit_perception.learning.export.model_folder import save_model

    torch.manual_seed(seed)
    trained = open_model(weights).build_module()
    base, changed = (NETWORKS[network].design(c).build(TASKS[network][1]) for c in ((), None))
    for own, other, source in zip(base.model, changed.model, trained.model, strict=True):
        if type(own) is type(other):
            own.load_state_dict(source.state_dict())
    save_model(base, folder, network)
    return folder


def trial(arguments, network, variant, seed):
    from fruit_perception.learning.papers.trial import run_trial  # Each process has its own CUDA.

    labels = json.loads((arguments.out / "labels.json").read_bytes())
    dataset = task(network, arguments.orchard, labels)
    weights = arguments.yolo11n if network in FROM_YOLO11N else ""
    budget = {**BUDGET, "epochs": arguments.epochs or EPOCHS[network], "seed": seed}
    with TemporaryDirectory() as folder:
        if weights and network == "ahg-yolo":
            weights = equal_start(network, weights, Path(folder, "start"), seed)
        plan = make_plan(dataset, network, variants(network)[variant], weights, budget)
        settings = run_trial(plan, Path(folder, "run"), threads=arguments.threads)
        figures = {
            method: evaluate(settings.changed({"suppression": method}), dataset.part("val")).means()
            for method in METHODS
        }
    (arguments.out / f"{network} {variant} {seed}.json").write_text(json.dumps(figures))


def train(arguments):
    seeds, networks = range(arguments.seeds), arguments.networks
    runs = [(n, v, seed) for seed in seeds for n in networks for v in variants(n)]
    runs = [run for run in runs if not (arguments.pairs_only and run[1] in FREE_CHANGES)]
    runs.sort(key=lambda run: (run[2] > 1, run[1] in FREE_CHANGES, run[2]))
    runs = [run for run in runs if not (arguments.out / "{} {} {}.json".format(*run)).exists()]
    with ProcessPoolExecutor(arguments.processes, multiprocessing.get_context("fork")) as pool:
        for started in [pool.submit(trial, arguments, *run) for run in runs]:
            started.result()


def table(out):
    from fruit_perception.learning.papers.ablation import mean_and_spread

    names = ("f1", "mAP50", "mAP75", "mAP50-95")
    print(f"| Network | Changes | Seeds | {' | '.join(names)} |\n" + "|---" * 7 + "|")
    for network in TASKS:
        rows = [(variant, "greedy") for variant in variants(network)]
        rows += [("all", "mo"), ("all", "soft")] if network == "hdmnet" else []
        for variant, method in rows:
            files = out.glob(f"{network} {variant} *.json")
            if runs := [json.loads(file.read_bytes())[method] for file in files]:
                cells = " | ".join(mean_and_spread([run[name] for run in runs]) for name in names)
                title = variant if method == "greedy" else f"{variant}, suppression {method}"
                print(f"| {network} | {title} | {len(runs)} | {cells} |")


def export_untrained(name, exact, rounded):
    from fruit_perception.learning.export.formats import write_network
    from fruit_perception.learning.export.model_folder import save_model
    from fruit_perception.learning.export.quantisation import quantise
    from fruit_perception.learning.networks.untrained import untrained

    module = untrained(NETWORKS[name].design(), ["apple", "pear", "strawberry"])
    for folder in (exact, rounded):
        save_model(module, folder, "")
    write_network(module, exact)
    samples = [np.random.default_rng(0).random((1, 3, 128, 128), np.float32)]
    (rounded / "network.onnx").write_bytes(quantise(exact / "network.onnx", samples))


def latency(out):
    from fruit_perception.learning.papers.trial import milliseconds_to_detect

    photo = np.random.default_rng(0).integers(256, size=(720, 1280, 3), dtype=np.uint8)
    rows = []
    for name in ("fruitnet", "yolo11n", *FROM_YOLO11N, "yolov8s", "wcs-yolov8s", "hdmnet"):
        folders = out / f"{name}-float", out / f"{name}-int8"
        if not (folders[1] / "network.onnx").exists():
            export_untrained(name, *folders)
        # Random weights give chance boxes, which the highest least score leaves out.
        runs = (Settings(model=folder, min_score=1, threads=1) for folder in folders)
        times = (milliseconds_to_detect(settings, photo, 21) for settings in runs)
        rows.append(f"| {name} | " + " | ".join(f"{each:.1f}" for each in times) + " |")
    print("| 720p frame, ms | Floating point | INT8 |\n|---|---|---|", *rows, sep="\n")


def suppression(orchard):
    """The default detector under each method: on all fruit, and its recall in clusters."""
    dataset = read_dataset(orchard / "val.json")
    rows = []
    for method in METHODS:
        whole = evaluate(Settings(suppression=method), dataset)
        photos = [replace(photo, crowd=~in_cluster(photo)) for photo in whole.dataset.photos]
        clusters = replace(whole, dataset=replace(whole.dataset, photos=photos))
        figures = [*map(whole.means().get, ("precision", "recall", "f1", "mAP50", "mAP50-95"))]
        figures.append(clusters.means()["recall"])
        rows.append(f"| {method} | " + " | ".join(f"{100 * each:.1f}" for each in figures) + " |")
    print("| Suppression | P | R | F1 | mAP50 | mAP50-95 | R in clusters |")
    print("|---" * 7 + "|", *rows, sep="\n")


def in_cluster(photo):
    alike = photo.classes[:, None] == photo.classes
    return ((box_iou(photo.boxes, photo.boxes) > 0.2) & alike).sum(axis=1) > 1


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("stage", choices=("label", "train", "table", "latency", "suppression"))
    parser.add_argument("out", nargs="?", type=Path, default=Path("results/papers"))
    parser.add_argument("--orchard", type=Path)
    parser.add_argument("--yolo11n", default="", help="weights to start from")
    parser.add_argument("--networks", nargs="+", choices=TASKS, default=list(TASKS))
    parser.add_argument("--pairs-only", action="store_true", help="try no change alone")
    parser.add_argument("--epochs", type=int, help="by default each network's own budget")
    parser.add_argument("--threads", type=int, default=0)
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--processes", type=int, default=1)
    arguments = parser.parse_args()
    if arguments.stage == "label":
        arguments.out.mkdir(parents=True, exist_ok=True)
        (arguments.out / "labels.json").write_text(json.dumps(inspector_labels(arguments.orchard)))
    elif arguments.stage == "train":
        train(arguments)
    elif arguments.stage == "table":
        table(arguments.out)
    elif arguments.stage == "latency":
        latency(arguments.out)
    else:
        suppression(arguments.orchard)


if __name__ == "__main__":
    main()
