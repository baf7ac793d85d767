"""What pip and colcon install, also with the build tools of Humble and Lyrical."""

import shutil
import subprocess
import sys
from importlib.metadata import Distribution
from pathlib import Path

import pytest

from fruit_perception import __version__

CHECKOUT = Path(__file__).parents[1]
RUN_SETUP = "import runpy; runpy.run_path('setup.py')"
# Humble's setuptools does not read pyproject.toml.
AS_OLD_SETUPTOOLS = """
import setuptools, sys
setuptools.__version__ = "59.6.0"
setuptools.Distribution.parse_config_files = lambda *_, **__: None
if sys.version_info >= (3, 11):
    sys.modules["tomli"] = __import__("tomllib")
"""
# rosidl installs an empty __init__.py: at once up to Kilted, and in ament_package() on Lyrical.
AMENT = """
macro(find_package)
endmacro()
macro(ament_export_dependencies)
endmacro()
macro(ament_get_python_install_dir name)
  set(${name} python)
endmacro()
macro(install_generated)
  install(FILES ${GENERATED} DESTINATION python/fruit_perception)
endmacro()
macro(rosidl_generate_interfaces)
  install_generated()
endmacro()
macro(ament_package)
  install_generated()
endmacro()
"""


def files_of(package):
    """With the content of linked folders, and without what Python or Numba compiled."""
    return {
        Path(folder.name, inner) if folder.is_dir() else Path(folder.name)
        for folder in package.iterdir()
        if folder.name != "__pycache__"
        for inner in (files_of(folder) if folder.is_dir() else [""])
    }


def run(*command):
    done = subprocess.run(list(map(str, command)), cwd=CHECKOUT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def built(folder, preamble=""):
    folder.mkdir()
    steps = ("egg_info", "--egg-base", folder, "build_py", "--build-lib", folder / "lib")
    run(sys.executable, "-c", preamble + RUN_SETUP, *steps)
    assert [path.name for path in (folder / "lib").iterdir()] == ["fruit_perception"]
    assert files_of(folder / "lib/fruit_perception") == files_of(CHECKOUT / "fruit_perception")
    about = Distribution.at(next(folder.glob("*.egg-info")))
    scripts = [(each.name, each.value) for each in about.entry_points]
    return about.name, about.version, sorted(about.requires), scripts


def test_pip_installs_every_file_and_no_recipe_whatever_the_age_of_setuptools(tmp_path):
    name, version, requires, scripts = about = built(tmp_path / "new")
    assert (name, version) == ("fruit-perception", __version__) and requires and scripts
    assert built(tmp_path / "old", AS_OLD_SETUPTOOLS) == about


@pytest.mark.skipif(not shutil.which("cmake"), reason="needs CMake")
def test_cmake_installs_every_file_and_our_init_wins_over_the_generated_one(tmp_path):
    (generated := tmp_path / "__init__.py").touch()
    (ament := tmp_path / "ament.cmake").write_text(AMENT)
    options = (f"-DCMAKE_PROJECT_INCLUDE={ament}", f"-DGENERATED={generated}")
    run("cmake", "-S", CHECKOUT, "-B", tmp_path / "build", *options)
    run("cmake", "--install", tmp_path / "build", "--prefix", tmp_path)
    ours, installed = CHECKOUT / "fruit_perception", tmp_path / "python/fruit_perception"
    assert files_of(installed) == files_of(ours)
    assert (installed / "__init__.py").read_bytes() == (ours / "__init__.py").read_bytes()
