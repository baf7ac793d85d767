import json
import subprocess
import sys

import pytest

from fruit_perception.core.errors import InputError
from fruit_perception.learning.networks.registry import NETWORKS, find_network
from fruit_perception.learning.networks.size import network_size


@pytest.mark.parametrize("name", NETWORKS)
def test_the_listed_size_is_that_of_the_built_network(name):
    parameters, gflops = network_size(NETWORKS[name].design())
    assert (parameters, round(gflops, 1)) == (NETWORKS[name].parameters, NETWORKS[name].gflops)


def test_models_and_evaluate_need_no_torch():
    program = (
        "import sys; sys.modules['torch'] = None; import fruit_perception.cli.evaluate;"
        "from fruit_perception.cli.main import main; main(['models', '--json'])"
    )
    listed = json.loads(subprocess.check_output([sys.executable, "-c", program]))
    assert [(each["name"], each["parameters"], each["gflops"]) for each in listed] == [
        (each.name, each.parameters, each.gflops) for each in NETWORKS.values()
    ]


def test_unknown_names():
    with pytest.raises(InputError, match="Did you mean 'yolo11n'"):
        find_network("yolov11n")
    with pytest.raises(InputError, match="no changes"):
        find_network("yolo11n").design(["adown"])
