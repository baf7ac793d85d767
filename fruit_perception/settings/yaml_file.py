"""Read the YAML files that people write: settings, profiles and class maps."""

from pathlib import Path
from typing import Any

from ruamel.yaml import YAML, YAMLError

from fruit_perception.core.errors import InputError, naming


def read_yaml(path: Path | str) -> dict[Any, Any]:
    """The file's mapping. YAML 1.2, so 1e-3 is a number, NO is a name and a repeated key fails."""
    try:
        with naming(path):
            content = YAML(typ="safe", pure=True).load(Path(path).expanduser().read_bytes())
    except YAMLError as error:
        raise InputError(f"{path} is not valid YAML: {error}") from error
    if not isinstance(content, dict | None):
        raise InputError(f"{path} must hold lines like 'name: value'.")
    return content or {}
