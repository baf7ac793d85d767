from ros.conftest import graph, pytest_pycollect_makemodule

__all__ = ["graph", "pytest_pycollect_makemodule"]
