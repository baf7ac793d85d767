"""Every test in this folder needs ROS and the built package, which `test/run` provides."""

import os
from importlib.util import find_spec

import pytest

# Humble checks the types of message fields, and Jazzy only when asked.
os.environ["ROS_PYTHON_CHECK_FIELDS"] = "1"


class WithoutRos(pytest.Module):
    def collect(self):
        pytest.skip("needs ROS and the built messages: run test/run")


def pytest_pycollect_makemodule(module_path, parent):
    if find_spec("rclpy") and find_spec("fruit_perception.msg"):
        return None
    return WithoutRos.from_parent(parent, path=module_path)


@pytest.fixture(scope="session")
def compiled():
    """Once, so that no node compiles while a test waits for it."""
    import fruit_perception.pipeline  # noqa: F401
    from fruit_perception.core.compiled import compile_all

    compile_all()


@pytest.fixture
def graph(compiled):
    from support.dds import Graph

    with Graph() as graph:
        yield graph
