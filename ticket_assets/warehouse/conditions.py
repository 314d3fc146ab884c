"""Conditions on many values, in pieces that every warehouse accepts."""

from collections.abc import Iterable, Iterator
from typing import Any

Condition = tuple[Any, ...]
"""SQL, followed by its parameters."""

_VALUES_PER_QUERY = 2000


def among(column: str, values: Iterable[Any]) -> Iterator[Condition]:
    """Conditions that together match all of the values."""
    ordered = sorted(set(values))
    for start in range(0, len(ordered), _VALUES_PER_QUERY):
        chunk = ordered[start : start + _VALUES_PER_QUERY]
        yield f"{column} in ({', '.join(['%s'] * len(chunk))})", *chunk
