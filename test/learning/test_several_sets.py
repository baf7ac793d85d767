"""Training on data sets that label different classes."""

from dataclasses import replace

import numpy as np
import pytest
import torch
from support.labelled import draw_many, voc_text, write, write_coco, write_yolo
from ultralytics.cfg import get_cfg

from fruit_perception.cli.main import main
from fruit_perception.io.pictures import encode_picture
from fruit_perception.learning.evaluation.measure import evaluate
from fruit_perception.learning.labels.combination import combined
from fruit_perception.learning.labels.folder import read_dataset
from fruit_perception.learning.training import fit
from fruit_perception.learning.training.plan import Plan, make_plan
from fruit_perception.learning.training.samples import Samples
from fruit_perception.settings import Settings
from fruit_perception.simulation import random_still


def labelling(name, photos):
    """Each photo shows an apple and a pear, of which one is labelled."""
    return [replace(p, objects=[o for o in p.objects if o[0] == name]) for p in photos]


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    root, photos = tmp_path_factory.mktemp("sets"), draw_many(25)
    write_yolo(root / "apples", labelling("apple", photos[:10]))
    write_coco(root / "pears", labelling("pear", photos[10:20]))
    for split, own in (("train", photos[20:22]), ("val", photos[22:])):
        for photo in own:
            text = voc_text(photo).replace("apple", "Apples")
            write(photo.save(root / "both" / split).with_suffix(".xml"), text)
    return root


@pytest.fixture
def planned(root, tmp_path, monkeypatch):
    def stop(plan, *_):
        plan.save(tmp_path)
        raise KeyboardInterrupt

    def plan_of(words):
        assert main(["train", *words.split(), "--out", str(tmp_path / "out")]) == 130
        return Plan.load(tmp_path)

    monkeypatch.setattr(fit, "fit", stop)
    monkeypatch.chdir(root)
    return plan_of


def test_each_set_keeps_the_split_that_it_has_alone(planned):
    def splits(words):
        return {photo.path: photo.split for photo in planned(words).dataset.photos}

    assert splits("apples pears both") == splits("apples") | splits("pears") | splits("both")


def test_a_photo_knows_the_classes_that_its_set_does_not_label(planned, root):
    dataset = planned("apples pears both --only-my-classes").dataset
    assert dataset.class_names == ["apple", "pear"]
    assert dataset.class_counts().sum(axis=0).tolist() == [15, 15]
    lacks = {(p.path.relative_to(root).parts[0], *p.unlabelled) for p in dataset.photos}
    assert lacks == {("apples", "pear"), ("pears", "apple"), ("both",)}


def test_names_that_differ_by_more_than_spelling_stay_apart(root):
    first, second = read_dataset(root / "apples"), read_dataset(root / "pears")
    sets = first.renamed(["stage 1", "りんご"]), second.renamed(["stage 2", "なし"])
    assert len(combined(sets).class_names) == 4


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("apples pears apples", "is in two of the data sets"),
        ("apples pears --classes a,b", "classes.txt in each"),
        ("apples pears --val pears", "pears: --val leaves no labelled photos"),
    ],
)
def test_refusals(words, message, root, monkeypatch, capsys):
    monkeypatch.chdir(root)
    assert main(["train", *words.split()]) == 2
    assert message in capsys.readouterr().err


def test_a_mosaic_holds_only_photos_that_label_the_same_classes(planned):
    plan, hyp = planned("apples pears --only-my-classes"), get_cfg()
    samples = Samples(plan.dataset, plan.listing.design(), 64, 64, augment=True, hyp=hyp)
    for index, photo in enumerate(plan.dataset.photos):
        sample = samples[index]
        assert sample["labelled"].nonzero().tolist() == [photo.classes.tolist()]
        assert set(sample["cls"].flatten().tolist()) <= set(photo.classes)


@pytest.mark.parametrize("network", ["fruitnet", "yolo26n", "hdmnet"])
def test_a_class_that_a_set_does_not_label_is_not_its_background(network, planned, tmp_path):
    dataset = planned("apples pears --only-my-classes").dataset
    arguments = {"imgsz": 64, "batch": 2, "mosaic": 0, "workers": 0}
    make_plan(dataset, network, arguments=arguments).save(tmp_path)
    loop = fit.make_loop(Plan.load(tmp_path), tmp_path, "cpu", threads=1)
    loop._setup_train()
    samples = loop.train_loader.dataset
    batch = loop.preprocess_batch(samples.collate_fn([samples[0], samples[1]]))
    # Both photos are of the apples' set. Each gets one apple, in its left half.
    batch |= {"cls": torch.zeros(2, 1), "batch_idx": torch.arange(2.0)}
    batch["bboxes"] = torch.tensor([[0.25, 0.5, 0.5, 1.0]] * 2)
    outputs = loop.model.train()(batch["img"])
    scores = outputs.get("one2many", outputs)["scores"]
    (slopes,) = torch.autograd.grad(loop.model.criterion(outputs, batch)[0].sum(), scores)
    apple, pear = slopes[0, :, :64].view(2, 8, 8)
    assert (apple[:, 4:] > 0).any()
    assert (pear[:, 4:] == 0).all() and (pear[:, :4] > 0).all()


def test_fruit_that_a_set_does_not_label_are_no_false_detections(tmp_path):
    sets, apples = [], encode_picture(random_still(3, 320, 320, "apple").frame.color, ".png")
    for species in ("apple", "strawberry"):
        (tmp_path / species).mkdir()
        (tmp_path / species / "a.png").write_bytes(apples)
        write(tmp_path / species / "a.txt", "0 0.5 0.5 0.1 0.1")
        sets.append(read_dataset(tmp_path / species, [species]))
        sets[-1].photos[0].split = "train"
    found = evaluate(Settings(threads=1), combined(sets))
    apple = found.dataset.class_names.index("apple")
    labelled, unlabelled = (np.sum(each.classes == apple) for each in found.predictions)
    assert labelled > 0 and unlabelled == 0
