"""simulated_harvest.launch.py: the cell, perception and the planner, each in its own process."""

import json
import subprocess

from ruamel.yaml import YAML
from support.dds import PATIENCE, wait_for

from fruit_perception.settings.profiles import CONFIG_FOLDER


def test_one_launch_picks_a_tree_and_logs_the_true_tally(graph, tmp_path):
    config = YAML(typ="safe").load(CONFIG_FOLDER / "simulated_harvest.yaml")
    # The limits on time are long, since the machine may be busy.
    config["perception"] = {"ros__parameters": {"threads": 1, "input.transform_wait": 5}}
    config["planner"]["ros__parameters"] |= {
        "speed": {"scaling": 0.7, "tool": 0.5, "joint": 2.0}, "state_folder": "state",
        "camera_timeout": 20.0, "max_target_age": 30.0, "moveit.timeout": PATIENCE,
        "grip.switch_timeout": PATIENCE,
    }  # fmt: skip
    (tmp_path / "cell.yaml").write_text(json.dumps(config))
    arguments = f"config:={tmp_path / 'cell.yaml'}", "seed:=5", "fruit:=2", "foliage:=0", "rate:=2"
    with (log := tmp_path / "log").open("w") as output:
        launch = graph.launch(
            "simulated_harvest.launch.py", *arguments, stdout=output, stderr=subprocess.STDOUT
        )

    def has_ended():
        return "Seconds a fruit" in log.read_text() or launch.poll() is not None

    wait_for(has_ended, log.read_text, 20 * PATIENCE)
    text = log.read_text()
    assert "ended as no_fruit" in text and "Ripe fruit in the bin: 1 of 1" in text
    assert "Unripe fruit picked: 0" in text and "with a strike: 0 of" in text
