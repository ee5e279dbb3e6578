"""The solids that go into `Obstacles`."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Any, TypeAlias, cast

import numpy as np
from numpy.typing import NDArray

from camrig._native import Obstacles

_Numbers: TypeAlias = Sequence[float] | NDArray[Any]


@dataclass(frozen=True)
class _Solid:
    def __post_init__(self) -> None:
        # The core refuses a bad value here, at the line that made it.
        Obstacles([cast(Any, self)])
        # Plain floats, so that shapes compare and a caller's array can change afterwards.
        for field in fields(self):
            value = np.asarray(getattr(self, field.name), dtype=np.float64).tolist()
            object.__setattr__(self, field.name, tuple(value) if isinstance(value, list) else value)


@dataclass(frozen=True)
class Plane(_Solid):
    """The half of space where ``dot(normal, p) < distance``. The normal points into the open."""

    normal: _Numbers
    distance: float = 0.0


@dataclass(frozen=True)
class Sphere(_Solid):
    """A ball."""

    center: _Numbers
    radius: float


@dataclass(frozen=True)
class Capsule(_Solid):
    """Everything within ``radius`` of the line from ``start`` to ``end``."""

    start: _Numbers
    end: _Numbers
    radius: float


@dataclass(frozen=True)
class Box(_Solid):
    """A box, turned about its centre by the quaternion ``rotation`` (x, y, z, w)."""

    center: _Numbers
    half_extents: _Numbers
    rotation: _Numbers = (0.0, 0.0, 0.0, 1.0)
