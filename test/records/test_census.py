"""Fruit are counted against the places where they hang."""

import csv
import pickle
from dataclasses import replace

import numpy as np
import pytest
from support.row import attempt, hang, sweep, view

from fruit_perception import Settings
from fruit_perception.cli.output import Output
from fruit_perception.cli.session import recorded_run
from fruit_perception.core.target import CAMERA_FAULT
from fruit_perception.io.pick_log import append_pick
from fruit_perception.records.census import Census
from fruit_perception.settings.verify import VerifySettings
from fruit_perception.stages.verify.evidence import Evidence, Look

ROW = hang(20)


def census_of(views):
    census = Census()
    for frame, result in views:
        census.add(frame, result)
    return census


def assert_each_once(views, centres=ROW):
    found = np.array([each.position for each in census_of(views).fruit()])
    assert len(found) == len(centres)
    assert np.linalg.norm(found[:, None] - centres, axis=2).min(0).max() < 0.025


def changed(views, change):
    return [(f, replace(r, targets=list(map(change, r.targets)))) for f, r in views]


def table(folder, views, picks=()):
    for pick in picks:
        append_pick(folder / "picks.jsonl", pick)
    with recorded_run(Output(folder, folder), "row", Settings()) as run:
        run.picks = folder / "picks.jsonl" if picks else None
        for frame, result in views:
            run.add(frame, result)
    with (folder / "fruit.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


@pytest.mark.parametrize("drift", [(0, 0, 0), (0.02, 0.03, 0.01), (0, 0.07, 0), (0.1, -0.25, 0)])
def test_a_camera_that_comes_back_after_minutes_finds_the_same_fruit(drift):
    assert_each_once(sweep(ROW) + sweep(ROW, 300, back=True, first_id=100, drift=drift))


@pytest.mark.parametrize("seed", range(3))
def test_the_next_stretch_of_the_row_is_not_taken_for_the_last(seed):
    centres = hang(80, seed)
    assert_each_once(sweep(centres), centres)


def test_a_jump_of_the_pose_in_the_middle_of_the_row_doubles_nothing():
    assert_each_once(sweep(ROW)[:12] + sweep(ROW, first_id=100, drift=(0, 0.15, 0))[12:])


def test_without_a_pose_the_fruit_show_the_cameras_motion():
    there = sweep(ROW, has_pose=False)
    fruit = census_of(there + sweep(ROW, 300, True, first_id=100, has_pose=False)).fruit()
    assert [each.ids for each in fruit] == [[row, 100 + row] for row in range(len(ROW))]
    assert fruit[-1].position[0] - fruit[0].position[0] == pytest.approx(-ROW[-1, 1], abs=0.01)


def test_ids_that_start_again_are_other_fruit_with_numbers_of_their_own(tmp_path):
    elsewhere = sweep(hang(20, seed=1) + np.array([0, 3, 0]), -30)[30:]
    rows = table(tmp_path, sweep(ROW) + elsewhere)
    assert len({row["id"] for row in rows}) == len(rows) == 2 * len(ROW)


def test_two_cameras_see_one_row():
    pairs = zip(sweep(ROW, 0.05, camera="mast"), sweep(ROW, camera="wrist"), strict=True)
    views = [each for pair in pairs for each in pair]
    assert_each_once(views)
    assert census_of(views).fruit()[0].cameras == {"mast", "wrist"}


def test_a_brief_weak_detection_is_no_fruit_but_a_single_frame_counts():
    views = sweep(ROW)
    ghost = replace(views[8][1].targets[0], id=500, score=0.35, position=np.array([1.4, 0.6, 1]))
    views[8][1].targets.append(ghost)
    assert_each_once(views)
    assert len(census_of(views[8:9]).fruit()) == len(views[8][1].targets)


def test_what_is_rejected_held_or_seen_by_a_faulty_camera_is_not_counted():
    evidence = Evidence()
    evidence.add_look(Look(1, -9, -9, False, False, False), 0)
    _, reason = evidence.decide(VerifySettings())
    views = sweep(ROW)
    for spoilt in (
        changed(views, lambda t: replace(t, hint=replace(t.hint, reason=reason))),
        [(replace(f, robot_mask=np.ones((3, 4))), r) for f, r in views],
        [(f, replace(r, warnings=[f"{CAMERA_FAULT}The lens."])) for f, r in views],
    ):
        assert not census_of(spoilt).fruit()


def test_memory_does_not_grow_while_the_same_fruit_get_ever_new_ids(monkeypatch):
    monkeypatch.setattr("fruit_perception.records.census._MOST_LINKS", 50)

    def size(count):
        census = census_of(view(ROW, 0.5, 70.0 * i, first_id=100 * i) for i in range(count))
        assert len(census.fruit()) == 11
        return len(pickle.dumps(census))

    assert size(90) < 1.05 * size(30)


def test_the_table_tells_size_mass_and_what_became_of_each_fruit(tmp_path):
    later = ROW.copy()
    later[[0, 1, 2]] = np.nan
    picks = [
        attempt(ROW[0] + 0.005, 100, "grip_failed"),
        attempt(ROW[0], 110),
        attempt(ROW[1], 120, "dropped"),
        attempt(ROW[3], 130, "no_path"),
        attempt(ROW[5], 9999),  # Another day's.
    ]
    rows = table(tmp_path, sweep(ROW) + sweep(later, 300, back=True, first_id=100), picks)
    assert [(row["fate"], row["attempts"], row["outcome"]) for row in rows[:6]] == [
        ("picked", "2", "picked"),
        ("dropped", "1", "dropped"),
        ("gone", "0", ""),
        ("hanging", "1", "no_path"),
        *[("hanging", "0", "")] * 2,
    ]
    assert [float(rows[5][name]) for name in ("x_m", "y_m", "z_m")] == list(ROW[5].round(4))
    assert (rows[5]["id"], rows[5]["ids"], rows[5]["diameter_mm"]) == ("5", "5 105", "70.0")
    assert 145 < float(rows[5]["mass_g"]) < 170  # A 70 mm apple on a scale.


@pytest.mark.parametrize("name", ["=1+1", "@x", " -2", 'a,"b"\nc', "poire d'été"])
def test_a_name_stays_text_in_the_table(tmp_path, name):
    row, *_ = table(tmp_path, changed([view(ROW, 0, 0)], lambda t: replace(t, species=name)))
    assert row["species"] == "'" * (name.lstrip()[0] in "=@-") + name
