"""A crop profile's `reject_rule`: the numbers of a linear rule, as text."""

import base64
from functools import lru_cache

import numpy as np

from fruit_perception.core.arrays import Array
from fruit_perception.core.errors import InputError

# Names the verifier's features. If they change, so must this: old rules would mean nothing.
_FEATURES = "dinov2-s98:"
_TERMS = 3 * 384 + 1


def encode_rule(terms: Array) -> str:
    """`terms` are a weight for each of the verifier's features, and then the bias."""
    return _FEATURES + base64.b64encode(terms.astype("<f2").tobytes()).decode()


@lru_cache(16)
def decode_rule(text: str) -> Array:
    """The terms. Line breaks and spaces do not count. Raises InputError."""
    try:
        terms = np.frombuffer(base64.b64decode(text.removeprefix(_FEATURES)), "<f2")
    except ValueError:
        terms = np.empty(0)
    if len(terms) != _TERMS or not np.isfinite(terms).all():
        raise InputError(
            "reject_rule is damaged, or from another release. Remove it, or run `teach` again."
        )
    return terms.astype(np.float32)


def rejection(text: str, features: Array) -> Array:
    """For each row of the verifier's features: above 0 if the rule rejects it. No rule gives 0."""
    terms = decode_rule(text) if text else np.zeros(_TERMS)
    return features.reshape(-1, _TERMS - 1) @ terms[:-1] + terms[-1]
