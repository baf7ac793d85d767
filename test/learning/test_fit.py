import os
import sys
from dataclasses import replace

import numpy as np
import pytest
import torch
from PIL import Image
from support.cpu_workers import LoopOnTwoCpus
from support.labelled import draw_many, write, write_yolo
from ultralytics.cfg import get_cfg

from fruit_perception.core.errors import InputError
from fruit_perception.learning.labels.folder import read_dataset
from fruit_perception.learning.labels.split import with_split
from fruit_perception.learning.model_files import open_model
from fruit_perception.learning.training.fit import fit, make_loop
from fruit_perception.learning.training.loop import read_state
from fruit_perception.learning.training.memory import remembering
from fruit_perception.learning.training.plan import Plan, make_plan
from fruit_perception.learning.training.progress import TrainingProgress
from fruit_perception.learning.training.samples import Samples
from fruit_perception.learning.training.warm_start import starting_model


@pytest.fixture(scope="module")
def plan(tmp_path_factory):
    photos = write_yolo(tmp_path_factory.mktemp("photos"), draw_many(10))
    dataset = with_split(read_dataset(photos), (0.8, 0.2, 0))
    return make_plan(dataset, arguments={"imgsz": 64, "epochs": 3, "batch": 4, "nbs": 4})


def test_known_classes_start_with_their_own_scores(plan):
    names = ["stalk", "ripe strawberry", "pear", "flower"]
    model = starting_model(make_plan(plan.dataset.renamed(names[1:3], order=names)))
    shipped = open_model("")
    picture = torch.rand(1, 3, 64, 64)
    ours, theirs = (each.eval()(picture)[0][0] for each in (model, shipped.build_module()))
    rows = [4 + shipped.class_names.index(name) for name in ("stem", "strawberry", "pear")]
    assert torch.allclose(ours[:7], theirs[[0, 1, 2, 3, *rows]], atol=1e-4)


def test_boxes_stay_on_their_fruit_in_windows_and_mosaics(plan):
    hyp = get_cfg(overrides={"hsv_h": 0, "hsv_s": 0, "hsv_v": 0, "deterministic": False})
    samples = Samples(plan.dataset, plan.listing.design(), 256, 128, augment=True, hyp=hyp)
    assert len(samples) == 3 * len(plan.dataset.photos)
    on_fruit = []
    for index in range(len(samples)):
        sample = samples[index]
        assert sample["img"].shape == (3, 128, 128)
        for kind, (x, y, _, _) in zip(sample["cls"], sample["bboxes"] * 128, strict=True):
            red, green, _ = sample["img"][:, int(y), int(x)].tolist()
            on_fruit.append(red > 150 and (green > 150) == (kind.item() == 1))
    assert len(on_fruit) > 20 and np.mean(on_fruit) > 0.9


def test_a_photo_with_exif_rotation_is_trained_on_upright(plan, tmp_path):
    stored = Image.new("RGB", (64, 32))
    stored.paste("red", (0, 0, 32, 32))
    stored.getexif()[0x0112] = 6  # Its left is the top.
    stored.save(tmp_path / "a.webp", exif=stored.getexif(), lossless=True)
    write(tmp_path / "a.txt", "0 0.5 0.25 1 0.5")
    dataset, hyp = read_dataset(tmp_path, ["apple"]), get_cfg()
    sample = Samples(dataset, plan.listing.design(), 64, 64, augment=False, hyp=hyp)[0]
    rows, columns = np.nonzero(sample["img"][0].numpy() == 255)
    centre = columns.mean() + 0.5, rows.mean() + 0.5
    assert 64 * sample["bboxes"][0, :2].numpy() == pytest.approx(centre)


def test_a_stopped_training_goes_on_where_it_was(plan, tmp_path, monkeypatch):
    reported = []

    def stop_after_the_first(self, epoch, *_):
        reported.append(epoch)
        if len(reported) == 1:
            raise KeyboardInterrupt

    monkeypatch.setattr(TrainingProgress, "report", stop_after_the_first)
    with pytest.raises(KeyboardInterrupt):
        fit(plan, tmp_path, "cpu", threads=1)
    # The weights that it started from are no longer needed.
    fit(replace(Plan.load(tmp_path), weights="gone"), tmp_path, "cpu", threads=1)
    state = read_state(tmp_path)
    assert reported == [0, 1, 2]
    assert state["finished"] and state["updates"] == 6
    assert state["optimizer"]["state"][0]["step"] == 6


def test_validation_counts_a_fruit_only_under_its_likeliest_class(plan, tmp_path):
    plan.save(tmp_path)
    loop = make_loop(plan, tmp_path, "cpu", threads=1)
    loop.test_loader = None
    validator = loop.get_validator()
    validator.end2end = False
    box_and_scores = torch.tensor([32, 32, 20, 20, 0.4, 0.8])
    (found,) = validator.postprocess(box_and_scores[None, :, None])
    assert found["cls"].tolist() == [1]


def test_large_kernels_on_small_maps_train_in_full_precision(plan, tmp_path):
    make_plan(plan.dataset, "hdmnet", arguments={"imgsz": 64}).save(tmp_path)
    loop = make_loop(plan=Plan.load(tmp_path), folder=tmp_path, device="cpu", threads=1)
    loop._setup_train()
    assert not loop.amp


def test_a_checkpoint_with_objects_in_it_is_not_loaded(plan, tmp_path):
    torch.save({"finished": Plan}, tmp_path / "checkpoint.pt")
    with pytest.raises(InputError, match="not ours"):
        fit(plan, tmp_path, "cpu")


def test_an_end_to_end_network_trains_from_random_weights(plan, tmp_path):
    stock = make_plan(plan.dataset, "yolo26n", arguments={"imgsz": 64, "epochs": 1, "batch": 4})
    fit(stock, tmp_path, "cpu", threads=1)
    model = open_model(tmp_path).build_module().eval()
    assert model.model[0].bn.running_mean.abs().sum() > 0
    assert model(torch.rand(1, 3, 64, 64))[0].isfinite().all()


@pytest.mark.skipif(sys.platform != "linux", reason="It names Linux's loopback interface.")
def test_two_workers_train_one_model(plan, tmp_path, monkeypatch):
    """Ultralytics' launcher for several GPUs, with processes on the CPU in their place."""
    monkeypatch.setitem(os.environ, "GLOO_SOCKET_IFNAME", "lo")
    plan = remembering(plan)
    plan.save(tmp_path)
    make_loop(plan, tmp_path, "cpu", threads=1, kind=LoopOnTwoCpus).train()
    assert read_state(tmp_path)["finished"]
    first, second = (torch.load(tmp_path / f"worker-{rank}.pt") for rank in (0, 1))
    assert torch.equal(first, second)
    assert not torch.equal(first, next(starting_model(plan).parameters()))
