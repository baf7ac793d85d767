"""What a fine-tuning keeps of its starting model."""

from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
import torch
from support.labelled import draw_many, write_yolo

from fruit_perception.learning.export.model_folder import save_model
from fruit_perception.learning.labels.folder import read_dataset
from fruit_perception.learning.labels.split import with_split
from fruit_perception.learning.networks.fruitnet import build_fruitnet
from fruit_perception.learning.training import rehearsal
from fruit_perception.learning.training.fit import fit
from fruit_perception.learning.training.loop import read_state
from fruit_perception.learning.training.memory import remembering
from fruit_perception.learning.training.plan import Plan, make_plan
from fruit_perception.learning.training.progress import TrainingProgress
from fruit_perception.learning.training.warm_start import starting_model


@pytest.fixture(scope="module")
def dataset(tmp_path_factory):
    photos = write_yolo(tmp_path_factory.mktemp("photos"), draw_many(10))
    return with_split(read_dataset(photos), (0.8, 0.2, 0))


@pytest.mark.parametrize(
    ("names", "kept", "rehearsed"),
    [
        (["strawberry", "leaf"], "apple pear stem", [["strawberry"]]),
        (["ripe", "unripe"], "apple pear stem", [["ripe", "unripe"]]),
        (["Pears", "stalk"], "apple strawberry", [["Pears"], ["stalk"]]),
        (["tomato", "tomato"], "apple pear strawberry stem", []),
        # No green or sound apple may be rehearsed as one of these.
        (["ripe apple", "rotten apple"], "pear strawberry stem", []),
    ],
)
def test_the_users_classes_replace_those_of_their_species(names, kept, rehearsed, dataset):
    own = dataset.renamed(names)
    plan = remembering(make_plan(own, species="strawberry"))
    assert plan.dataset.class_names == own.class_names + kept.split()
    assert plan.kept == kept.split() == [plan.species_of(name) for name in plan.kept]
    assert [group for group in plan.remembered if group[0] in names] == rehearsed


def test_a_class_that_is_listed_but_has_no_box_is_kept(dataset):
    own = dataset.renamed(["apple", "apple"], order=["pear", "dog"])
    assert remembering(make_plan(own)).kept == ["pear", "strawberry", "stem"]


def test_a_second_fine_tuning_keeps_the_classes_of_the_first(dataset, tmp_path):
    first = remembering(make_plan(dataset.renamed(["ripe", "unripe"]), species="strawberry"))
    save_model(
        starting_model(first), tmp_path, "fruitnet", first.changes, class_map=first.class_map
    )
    second = remembering(make_plan(dataset, weights=tmp_path))
    assert set(second.kept) == {"ripe", "unripe", "stem"}
    assert second.class_map["unripe"] == {"species": "strawberry", "ripeness": "unripe"}


@pytest.mark.parametrize("changes", [None, (), ["light_head"]])
def test_a_model_with_the_wide_head_of_0_1_0_keeps_it(changes, dataset, tmp_path):
    old = build_fruitnet(["apple", "pear"], light_head=False)
    save_model(old, tmp_path, "fruitnet")
    start = starting_model(make_plan(dataset, changes=changes, weights=tmp_path))
    assert start.model[-1].cv3[0][1].conv.weight.equal(old.model[-1].cv3[0][1].conv.weight)


@pytest.mark.parametrize("options", [{"weights": ""}, {"network": "yolo11n"}])
def test_other_trainings_have_only_the_users_classes(options, dataset):
    plan = make_plan(dataset, **options)
    assert remembering(plan) is plan and "remembered" not in plan.as_json()


def test_a_resumed_training_has_the_same_teacher_and_statistics(dataset, tmp_path, monkeypatch):
    def stop(self, epoch, *_):
        if epoch == 0:
            raise KeyboardInterrupt

    monkeypatch.setattr(TrainingProgress, "report", stop)
    monkeypatch.setattr(rehearsal, "_FIRST_RENDERS", 1)
    plan = remembering(make_plan(dataset, arguments={"imgsz": 64, "epochs": 2}))
    with pytest.raises(KeyboardInterrupt):
        fit(plan, tmp_path, "cpu", threads=1)
    fit(replace(Plan.load(tmp_path), weights="gone"), tmp_path, "cpu", threads=1)
    state, start = read_state(tmp_path), starting_model(plan).state_dict()
    assert state["epochs_done"] == 2
    assert all(torch.equal(state["start"][name], start[name]) for name in start)
    changed = [name for name in start if not torch.equal(state["model"][name], start[name])]
    assert changed and not any("running" in name for name in changed)


def test_some_rehearsed_fruit_fill_the_picture(dataset, monkeypatch):
    color = np.full((320, 320, 3), (0, 0, 200), np.uint8)
    color[60:110, 200:250] = 200, 0, 0
    fruit = [SimpleNamespace(visible_box=box) for box in (None, (200, 60, 250, 110))]
    still = SimpleNamespace(frame=SimpleNamespace(color=color), fruit=fruit)
    monkeypatch.setattr(rehearsal, "random_still", lambda *_: still)
    plan = remembering(make_plan(dataset))
    batch = {"img": torch.zeros(128, 3, 64, 64)}
    views = rehearsal.Rehearsal(plan, starting_model(plan), [0]).extended(batch)["img"][128:]
    red_shares = (views[:, 0] > views[:, 2]).float().mean((1, 2))
    assert (red_shares > 0.95).sum() >= 3 and (red_shares < 0.1).sum() >= 10
