"""Find and read a crop or gripper profile, by its shipped name or its path."""

from pathlib import Path

from fruit_perception.core.errors import InputError, naming, unknown_name
from fruit_perception.settings.declaration import GroupT, flatten
from fruit_perception.settings.yaml_file import read_yaml

CONFIG_FOLDER = Path(__file__).parents[1] / "config"


def is_path(name: str) -> bool:
    """Whether a profile's name means a YAML file, and not a shipped profile."""
    return Path(name).suffix.lower() in (".yaml", ".yml")


def load_profile(defaults: GroupT, kind: str, name: str) -> GroupT:
    """`kind` is "crop" or "gripper". A profile may start from a shipped one with `extends`.

    Raises InputError if the profile is unknown, empty or wrong.
    """
    shipped = {path.stem: path for path in sorted((CONFIG_FOLDER / f"{kind}s").glob("*.yaml"))}
    if not is_path(name) and name not in shipped:
        raise unknown_name(f"{kind} profile", name, shipped)
    path = shipped.get(name, name)
    values = read_yaml(path)
    with naming(path):
        if not any(value is not None for _, value in flatten(values)):
            example = f"extends: {next(iter(shipped))}"
            raise InputError(f"The {kind} profile is empty. Start it with a line like `{example}`.")
        if base := values.pop("extends", None):
            if str(base) not in shipped:
                raise unknown_name(f"{kind} profile", base, shipped)
            defaults = load_profile(defaults, kind, base)
        return defaults.changed(values)
