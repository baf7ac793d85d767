"""The error that means "the input is wrong", as opposed to a fault in this package."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches


class InputError(ValueError):
    """Input that cannot be used: a setting, a file, a model or a frame.

    The message names the cause and, where there is one, the fix. A camera fault is no InputError,
    but one of the result's `warnings`.
    """


@contextmanager
def naming(source: object) -> Iterator[None]:
    """Name a file in each InputError of the block. An OSError becomes an InputError too."""
    try:
        yield
    except OSError as error:
        raise InputError(f"Cannot read {source}: {error.strerror}.") from error
    except InputError as error:
        raise InputError(f"{source}: {error}") from error


def unknown_name(kind: str, name: object, choices: Iterable[str]) -> InputError:
    """An error that suggests the nearest valid name, or lists them all."""
    choices = list(choices)
    nearest = get_close_matches(str(name), choices, n=1)
    advice = f"Did you mean {nearest[0]!r}?" if nearest else f"Choose from: {', '.join(choices)}."
    return InputError(f"Unknown {kind} {name!r}. {advice}")
