"""pip's entry point; the metadata is in pyproject.toml. colcon uses CMakeLists.txt instead."""

from setuptools import setup

setup()
