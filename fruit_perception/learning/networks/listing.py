"""What is known of a network without building it. Imports no torch."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

from fruit_perception.core.errors import InputError, unknown_name

if TYPE_CHECKING:
    from fruit_perception.learning.networks.design import Design


@dataclass(frozen=True)
class Listing:
    """One value of `--network`."""

    name: str
    summary: str
    parameters: int
    """Fused, for three classes, with every change on. A test compares it with the network."""
    gflops: float
    """Likewise, at 640 x 640."""
    design_path: str
    """The network's Design, as "module:Class"."""
    training: Mapping[str, Any] = field(default_factory=dict)
    """Ultralytics' training arguments, where they differ from its defaults."""
    split: tuple[float, float, float] = (0.8, 0.2, 0.0)
    """The shares of train, val and test, for photos that come without a split."""
    windowed: bool = False
    """Train on windows of the photos that are just large enough for their fruit."""
    changes: tuple[str, ...] = ()
    """What sets the network apart from its base. Each can be switched on alone."""
    class_map: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """The meaning of the class names that the network's authors use."""

    def checked_changes(self, changes: Iterable[str] | None) -> tuple[str, ...]:
        """The named changes in their listed order. None means all of them."""
        if changes is None:
            return self.changes
        chosen = set(changes)
        for change in chosen - set(self.changes):
            if not self.changes:
                raise InputError(f"{self.name} has no changes to switch on or off.")
            raise unknown_name(f"change of {self.name}", change, self.changes)
        return tuple(change for change in self.changes if change in chosen)

    def design(self, changes: Iterable[str] | None = None) -> "Design":
        """Imports torch. Raises InputError for a change that the network does not have."""
        return resolve_name(self.design_path)(self.name, self.checked_changes(changes))
