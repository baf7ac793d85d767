"""pip's entry point; the metadata is in pyproject.toml. colcon uses CMakeLists.txt instead."""

from pathlib import Path
from runpy import run_path
from typing import Any

import setuptools


def metadata_for_old_setuptools() -> dict[str, Any]:
    """Before release 61, setuptools ignores pyproject.toml and builds an empty UNKNOWN-0.0.0.

    Ubuntu 22.04's pip builds with the system's release 59 in an environment that sees ROS's
    packages, whatever `build-system.requires` asks for.
    """
    import tomli

    content = tomli.loads(Path("pyproject.toml").read_text(encoding="utf-8"))
    project, options = content["project"], content["tool"]["setuptools"]
    scripts = [f"{name} = {function}" for name, function in project["scripts"].items()]
    return {
        **{name: project[name] for name in ("name", "description", "license")},
        "version": run_path("fruit_perception/core/version.py")["__version__"],
        "python_requires": project["requires-python"],
        "install_requires": project["dependencies"],
        "extras_require": project["optional-dependencies"],
        "entry_points": {"console_scripts": scripts},
        "packages": setuptools.find_namespace_packages(**options["packages"]["find"]),
        "package_data": {"": options["package-data"]["*"]},
    }


is_old = int(setuptools.__version__.partition(".")[0]) < 61
setuptools.setup(**metadata_for_old_setuptools() if is_old else {})
