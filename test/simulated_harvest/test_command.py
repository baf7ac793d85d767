"""`fruit-perception harvest`, from the options to the files."""

import base64
import json
import re
import sys

import av
import numpy as np
import pytest

from fruit_perception.cli.main import main

TREE = ["--seed", "5", "--fruit", "2", "--foliage", "0", "--fast", "--set", "threads=1"]


def harvest(folder, capsys, *options):
    assert main(["harvest", *TREE, "--out", str(folder), *options]) == 0
    picks = [json.loads(line) for line in (folder / "picks.jsonl").read_text().splitlines()]
    return dict(re.findall(r"^  (.*): (.*)$", capsys.readouterr().out, re.M)), picks


def test_a_bare_tree_is_picked_and_the_report_plays_it(tmp_path, capsys):
    tally, picks = harvest(tmp_path, capsys)
    assert tally["Ripe fruit in the bin"] == "1 of 1" and tally["Unripe fruit picked"] == "0"
    assert tally["Attempts with a strike"].startswith("0 of")
    (picked,) = [pick for pick in picks if pick["outcome"] == "picked"]
    assert picked["duration_sec"] < float(tally["Seconds a fruit"]) < 40
    film = tmp_path / "harvest.webm"
    assert base64.b64encode(film.read_bytes()).decode() in (tmp_path / "report.html").read_text()
    with av.open(str(film)) as container:
        pictures = [each.to_ndarray(format="gray")[::4, :640:4] for each in container.decode()]
    assert len(pictures) == pytest.approx(6 * float(tally["Seconds a fruit"]), abs=3)
    assert (np.ptp(pictures, axis=0) > 60).mean() > 0.03, "The arm moves."


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--wind", "1"], "wind"),
        (["--wind", "nan"], "wind"),
        (["--seed", "-1"], "seed"),
        (["--species", "apple,pear"], "one species"),
        (["--species", "aple"], "apple"),
        (["--stills"], "tracking"),
        (["--target-frame", "odom"], "base_link"),
        (["--gripper", "stem_cutter"], "strawberries"),
        (["--planner", "speed.scalng=0.5"], "speed.scaling"),
        (["--planner", "execute=false"], "execute"),
    ],
)
def test_a_wrong_option_is_named_and_leaves_nothing(tmp_path, capsys, options, words):
    assert main(["harvest", "--out", str(tmp_path / "out"), *options]) == 2
    assert words in capsys.readouterr().err and not list(tmp_path.iterdir())


def test_without_the_extra_it_says_what_to_install(monkeypatch, capsys):
    for name in [name for name in sys.modules if re.search("simulated_harvest|cli.harvest", name)]:
        if name.startswith("fruit_perception"):
            monkeypatch.delitem(sys.modules, name)
    monkeypatch.setitem(sys.modules, "av", None)
    assert main(["harvest"]) == 2
    assert 'pip install ".[sim]"' in capsys.readouterr().err
