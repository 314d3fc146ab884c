"""The tickets of two periods as arrays, which is all that the statistics know of them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np
import pandas as pd
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]
Flags = NDArray[np.bool_]


@dataclass(frozen=True)
class Dimension:
    name: str
    groups: Sequence[str | None]
    """The first is None, for the tickets that have no value."""
    codes: Ints
    """Each ticket's place in `groups`."""
    field_title: str | None = None

    @classmethod
    def of(cls, name: str, values: NDArray[Any], field_title: str | None = None) -> Self:
        codes, groups = pd.factorize(values, sort=True)
        return cls(name, [None, *map(str, groups)], codes + 1, field_title)


@dataclass(frozen=True)
class Sample:
    is_now: Flags
    """False for a ticket of the earlier period."""
    days: Ints
    """The day of its creation, counted from the first of the earlier period."""
    values: Floats
    dimensions: Sequence[Dimension]

    def where(self, kept: Flags) -> Self:
        if kept.all():
            return self
        places = np.flatnonzero(kept)
        dimensions = [replace(dimension, codes=dimension.codes[places]) for dimension in self.dimensions]
        return type(self)(self.is_now[places], self.days[places], self.values[places], dimensions)

    def totals(self, dimension: Dimension, weights: Floats | None = None) -> Floats:
        """The count of tickets or the sum of weights, with a row for each period and a column for each group."""
        size = len(dimension.groups)
        return np.bincount(dimension.codes + size * self.is_now, weights, 2 * size).reshape(2, size).astype(float)


@dataclass(frozen=True)
class Calendar:
    """The days that `Sample.days` counts."""

    is_now: Flags
    weekdays: Ints
    covered: Floats
    """How much of each day's usual arrivals is compared. It is under 1 only while the period is under way."""

    def usual(self, days: Ints) -> Floats:
        """The tickets to expect on each day if only the weekday mattered."""
        counts = np.bincount(self.weekdays, np.bincount(days, minlength=len(self.weekdays)), 7)
        by_weekday = counts / np.maximum(np.bincount(self.weekdays, self.covered, 7), 1e-9)
        return np.asarray(by_weekday[self.weekdays] * self.covered, float)

    def growth(self, days: Ints) -> float:
        """The factor by which the periods' lengths and weekdays alone would change the number of tickets."""
        usual = self.usual(days)
        return float(usual[self.is_now].sum() / max(usual[~self.is_now].sum(), 1e-9))
