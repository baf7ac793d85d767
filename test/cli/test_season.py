"""`replay` of many recordings, in processes and on Ray."""

import csv
import os
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from support import captures
from support.bag_files import write_ros2
from support.processes import started

from fruit_perception.cli.main import main
from fruit_perception.cli.season import _loaded

IN_WORLD = ("--species", "apple", "--target-frame", "world")
MORNING = 1_790_000_000  # 2026-09-21, 14:13:20 UTC


def replay(sources, out, *words):
    return main(["replay", *map(str, (*sources, *IN_WORLD, "--out", out, *words))])


def contents(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def table(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def record(path, day):
    path.parent.mkdir(exist_ok=True)
    frames = [replace(f, stamp=f.stamp - 100 + MORNING + 86400 * day) for f in captures.frames()]
    return write_ros2(path, captures.capture(frames))


@pytest.fixture(scope="module")
def sources(tmp_path_factory):
    top = tmp_path_factory.mktemp("bags")
    (bad := top / "=bad.mcap").write_text("not a bag")
    days = {"tuesday/row 2": 1, "monday/row 10": 0, "monday/row 2": 0}
    return [bad, *(record(top / name, day) for name, day in days.items())]


@pytest.fixture(scope="module")
def season(sources, tmp_path_factory):
    out = tmp_path_factory.mktemp("season")
    assert replay(sources, out, "--jobs", 2) == 2
    return out


@pytest.fixture
def copy(season, tmp_path):
    return shutil.copytree(season, tmp_path / "out")


@pytest.fixture
def worked_on(monkeypatch):
    """The folders of the tasks that ran. They run in this process, which is quicker."""
    names = []

    def in_this_process(function, tasks, _):
        for task in tasks:
            names.append(task.job.folder.name)
            yield task, function(task)

    monkeypatch.setattr("fruit_perception.cli.season.map_in_processes", in_this_process)
    return names


def test_the_table_lists_each_recording_by_row_and_time_and_a_bad_one_with_its_cause(season):
    bad, *rows = table(season / "season.csv")
    assert (bad["row"], bad["fruit"]) == ("'=bad", "") and "bad.mcap" in bad["error"]
    assert [(row["row"], row["started"], row["folder"]) for row in rows] == [
        ("row 2", "2026-09-21T14:13:20+00:00", "row 2-2"),
        ("row 2", "2026-09-22T14:13:20+00:00", "row 2"),
        ("row 10", "2026-09-21T14:13:20+00:00", "row 10"),
    ]
    for row in rows:
        fruit = table(season / row["folder"] / "fruit.csv")
        assert int(row["fruit"]) == len(fruit) == len(captures.scene().fruit)
        grams = sum(float(each["mass_g"]) for each in fruit)
        assert float(row["mass_kg"]) == pytest.approx(grams / 1000, abs=0.002)


def test_a_recording_gives_the_same_alone(sources, season, tmp_path, monkeypatch):
    monkeypatch.setattr("fruit_perception.cli.replay.Perception", _loaded)
    assert replay(sources[-1:], tmp_path, "--set", "threads=1") == 0
    assert contents(tmp_path).items() < contents(season / "row 2-2").items()


def test_a_second_run_does_only_what_is_missing(sources, season, copy, worked_on):
    shutil.rmtree(copy / "row 10")
    assert replay(sources, copy) == 2
    assert worked_on == ["=bad", "row 10"] and contents(copy) == contents(season)


def test_results_that_are_damaged_or_out_of_date_are_replaced_only_when_asked(
    sources, season, copy, worked_on, capsys
):
    (copy / "row 10/fruit.csv").write_text("")
    assert replay(sources[1:], copy) == 2
    assert "--resume" in capsys.readouterr().err and not (copy / "row 10/fruit.csv").read_text()
    assert replay(sources[1:], copy, "--resume") == 0
    assert worked_on == ["row 10"] * 2 and contents(copy / "row 10") == contents(season / "row 10")
    assert replay(sources[1:], copy, "--min-score", 0.9) == 2
    assert capsys.readouterr().err.count("out of date") == 3


def test_another_days_bag_of_the_same_name_is_added_and_a_moved_one_is_known(
    sources, season, copy, worked_on, tmp_path
):
    today = record(tmp_path / "friday/row 2", 4)
    assert replay([today, sources[3]], copy, "--resume") == 0
    today.parent.rename(tmp_path / "archive")
    assert replay([sources[3], tmp_path / "archive/row 2"], copy) == 0
    assert worked_on == ["row 2-3"] and contents(copy / "row 2") == contents(season / "row 2")
    days = [row["started"][8:10] for row in table(copy / "season.csv") if row["row"] == "row 2"]
    assert days == ["21", "22", "25"]


def test_the_table_keeps_earlier_recordings_and_takes_a_pattern_for_rows(sources, copy, worked_on):
    assert replay(sources[1:3], copy, "--row", r"(\w+)day/row") == 0
    assert [row["row"] for row in table(copy / "season.csv")] == ["mon", "mon", "tues"]
    assert not worked_on


def test_a_table_of_the_user_is_not_replaced(sources, tmp_path, capsys):
    (tmp_path / "season.csv").write_text("mine")
    assert replay(sources, tmp_path) == 2
    assert "--overwrite" in capsys.readouterr().err and contents(tmp_path) == {
        Path("season.csv"): b"mine"
    }


def test_each_recording_is_compared_with_its_own(sources, season, tmp_path, worked_on):
    earlier = shutil.copytree(season, tmp_path / "earlier")
    (earlier / "row 10/targets.jsonl").write_text("")
    for _ in range(2):  # The second run keeps the results, and still tells of the change.
        assert replay(sources[1:3], tmp_path / "out", "--compare", earlier) == 1
    assert worked_on == ["row 2", "row 10"]
    assert not (tmp_path / "out/row 2/changes.txt").read_text()


@pytest.mark.parametrize(
    ("words", "cause"),
    [(["--jobs", 0], "1 or more"), (["--row", "("], "regular"), (["--ray", "local"], "HOST:PORT")],
)
def test_a_bad_option_is_refused(sources, tmp_path, capsys, words, cause):
    assert replay(sources, tmp_path / "out", *words) == 2
    assert cause in capsys.readouterr().err and not (tmp_path / "out").exists()


def test_two_ray_nodes_give_the_same_bytes_though_one_is_lost(sources, season, tmp_path):
    pytest.importorskip("ray")
    script = Path(__file__).parents[1] / "support/ray_nodes.py"
    command = [sys.executable, "-m", "support.ray_nodes", tmp_path, "replay", *sources, *IN_WORLD]
    paths = os.pathsep.join(map(str, script.parents[1:3]))
    options = {"stdout": subprocess.PIPE, "text": True, "env": {**os.environ, "PYTHONPATH": paths}}
    with started(command, **options) as process:
        printed = process.communicate(timeout=600)[0]
    assert process.returncode == 2 and "Lost: row" in printed
    assert contents(tmp_path) == contents(season)
