from dataclasses import dataclass

import pytest
from rcl_interfaces.srv import SetParameters
from rclpy.node import Node
from rclpy.parameter import Parameter

from fruit_perception import InputError
from fruit_perception.ros.parameters import Parameters
from fruit_perception.settings.declaration import Group, setting


@dataclass(frozen=True)
class Arm(Group):
    reach: float = setting(0.8, "How far.", unit="m", limits=(0, 2))


@dataclass(frozen=True)
class Robot(Group):
    names: tuple[str, ...] = setting((), "Which.")
    threads: int = setting(2, "How many.", live=False)
    arm: Arm = Arm()


def robot(graph, **overrides):
    options = graph.options(**overrides)
    return graph.spin(Node("robot", allow_undeclared_parameters=True, **options))


def change(graph, name, value):
    message = Parameter(name, value=value).to_parameter_msg()
    return graph.call(SetParameters, "/robot/set_parameters", parameters=[message]).results[0]


def test_overrides_are_read_as_people_type_them(graph):
    node = robot(graph, names="apple", use_sim_time=True, **{"arm.reach": 1})
    assert Parameters(node, Robot()).values == Robot(names=("apple",), arm=Arm(1.0))
    assert node.get_parameter("names").value == ["apple"]
    assert node.describe_parameter("arm.reach").additional_constraints == "0 to 2 m"


def test_an_unknown_override_suggests_the_nearest_name(graph):
    with pytest.raises(InputError, match="Did you mean 'threads'"):
        Parameters(robot(graph, thread=3), Robot())


def test_changes_are_validated_and_a_refused_one_changes_nothing(graph):
    applied = []
    node = robot(graph)
    parameters = Parameters(node, Robot(), applied.append)
    assert "from 0 to 2 m" in change(graph, "arm.reach", 3.0).reason
    assert "Did you mean 'arm.reach'" in change(graph, "arm.rech", 1.0).reason
    assert "cannot change" in change(graph, "threads", 4).reason
    assert change(graph, "threads", 2).successful
    assert change(graph, "use_sim_time", True).successful
    assert (parameters.values, applied) == (Robot(), [])
    assert node.get_parameter("arm.reach").value == 0.8

    assert change(graph, "arm.reach", 1).successful
    assert applied == [parameters.values] == [Robot(arm=Arm(1.0))]
    parameters.running = False
    assert change(graph, "threads", 4).successful
