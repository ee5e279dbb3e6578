"""What a camera did, frame by frame."""

from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from camrig import _native
from camrig._columns import AXES, splits_the_screen
from camrig._files import AnyPath
from camrig._run import Floats, Run, floats

if TYPE_CHECKING:
    from camrig._measures import Measures

# Where the loop stores each part of a camera.
_POSE_3D: dict[str, Any] = {
    "position": slice(0, 3),
    "rotation": slice(3, 7),
    "focus": slice(7, 10),
    "anchor": slice(10, 13),
}
_POSE_2D: dict[str, Any] = {"center": slice(0, 2), "units_per_pixel": 2, "rotation_degrees": 3}
_LENS = {"fov_degrees": 1, "ortho_size": 2, "near": 3, "far": 4}


class Trace:
    """The cameras of one run, as read-only arrays with a row for each frame.

    A 3D trace has `position`, `rotation`, `focus`, `anchor`, `started_inside`, `fov_degrees`,
    `ortho_size`, `near` and `far`. A 2D one has `center` (also as `position`), `units_per_pixel`,
    `rotation_degrees` and `targets_cut_off`. `trace[frame]` is that frame's own camera.
    """

    position: NDArray[np.floating[Any]]
    rotation: NDArray[np.floating[Any]]
    focus: NDArray[np.floating[Any]]
    anchor: NDArray[np.floating[Any]]
    started_inside: NDArray[np.bool_]
    center: NDArray[np.floating[Any]]
    units_per_pixel: NDArray[np.floating[Any]]
    rotation_degrees: NDArray[np.floating[Any]]
    targets_cut_off: NDArray[np.bool_]

    def __init__(
        self, rig: Any, run: Run, viewport: Floats, obstacles: Any, film: tuple[Any, ...]
    ) -> None:
        #: A copy of the rig as it was before the first frame.
        self.rig = rig
        self.run, self.times, self.obstacles = run, run.times, obstacles
        #: Width and height in pixels: one row, or one a frame.
        self.viewport = viewport
        self.is_3d: bool = rig._dimensions == 3
        self._film = film
        for array in film[1:]:
            array.flags.writeable = False
        for name, place in (_POSE_3D if self.is_3d else _POSE_2D).items():
            setattr(self, name, film[1][:, place])
        if self.is_3d:
            self.started_inside = film[2]
        else:
            self.position, self.targets_cut_off = self.center, film[2]

    def _lens(self, name: str) -> Floats:
        if not self.is_3d:
            raise AttributeError(f"a 2D trace has no {name}")
        starts, lenses = self._film[3:]
        return np.repeat(lenses[:, _LENS[name]], np.diff(starts, append=len(self)))

    @property
    def fov_degrees(self) -> Floats:
        """The vertical field of view."""
        return self._lens("fov_degrees")

    @property
    def ortho_size(self) -> Floats:
        """Half the height of an orthographic view."""
        return self._lens("ortho_size")

    @property
    def near(self) -> Floats:
        """The distance to the near plane."""
        return self._lens("near")

    @property
    def far(self) -> Floats:
        """The distance to the far plane."""
        return self._lens("far")

    @cached_property
    def pixels(self) -> Floats:
        """Each target on screen, as [frame, target, xy]. NaN is behind the eye, or absent."""
        if not self.run.targets.size:
            return np.empty((len(self), 0, 2))
        return self._transform(self.run.present_targets, to_pixels=True)

    def unproject(self, shares: ArrayLike, distance: ArrayLike = 0) -> Floats:
        """The world points under some places on screen, as [frame, place, axis].

        A place is a share of the width and of the height, from the top left. `distance` ahead of
        the eye is one number, or one a frame.
        """
        places = floats(shares, "shares").reshape(-1, 2)
        rows = np.empty((len(self), len(places), 3))
        rows[..., :2] = places * self.viewport[:, None]
        rows[..., 2] = floats(distance, "distance").reshape(-1, 1)
        return self._transform(rows, to_pixels=False)

    def _transform(self, rows: Floats, to_pixels: bool) -> Floats:
        viewport = np.ascontiguousarray(self.viewport[:, None])
        flat = _native._film_transform(self._film, viewport, np.ascontiguousarray(rows), to_pixels)
        return flat.reshape(*rows.shape[:2], -1)

    @cached_property
    def off_screen(self) -> NDArray[np.bool_]:
        """Whether any target is outside the viewport or behind the eye, by half a pixel or more."""
        seen = ((self.pixels > -0.5) & (self.pixels < self.viewport[:, None] + 0.5)).all(axis=2)
        is_absent = np.isnan(self.run.present_targets).any(axis=2)
        watched = slice(1 if splits_the_screen(self.rig) else None)
        return np.asarray(~np.all(np.asarray(seen | is_absent)[:, watched], axis=1))

    @cached_property
    def in_wall(self) -> NDArray[np.bool_]:
        """Whether an obstacle is nearer to the eye than the near plane is."""
        if self.obstacles is None or not self.is_3d:
            return np.zeros(len(self), bool)
        spheres = np.column_stack([self.position, np.abs(self.near)])
        return _native._overlaps(self.obstacles, np.ascontiguousarray(spheres[:, None]))

    @cached_property
    def at_rest(self) -> "Trace":
        """The same run with a cut before every update: where the camera is heading."""
        from camrig._simulate import play

        return play(self.rig, self.run, self.viewport, self.obstacles, at_rest=True)

    def measure(self, rate: float = 30) -> "Measures":
        """Lag, jerk and the rest. Speed, acceleration and jerk are sampled at `rate` a second."""
        from camrig._measures import Measures

        return Measures(self, rate)

    @property
    def hash(self) -> int:
        """The CRC-32 of each frame's pose as little-endian words, to compare with a game's.

        The pose is position and rotation, or in 2D centre and units per pixel.
        """
        from zlib import crc32

        pose = self._film[1][:, : 7 if self.is_3d else 3]
        words = pose.astype("<f4") if self.rig.scalar == "f32" else (pose * 65536).astype("<i4")
        return crc32(words.tobytes())

    @property
    def columns(self) -> dict[str, NDArray[Any]]:
        """The run's columns and the camera's, as `pandas.DataFrame` takes them."""
        columns: dict[str, NDArray[Any]] = dict(self.run.columns)
        width, height = np.broadcast_to(self.viewport, (len(self), 2)).T
        columns.update(viewport_width=width, viewport_height=height)
        names = [*_POSE_3D, *_LENS] if self.is_3d else [*_POSE_2D]
        for name in names:
            values = getattr(self, name)
            parts = zip(AXES + "w", values.T, strict=False) if values.ndim > 1 else ()
            columns.update({f"{name}_{axis}": part for axis, part in parts} or {name: values})
        for index, (x, y) in enumerate(self.pixels.transpose(1, 2, 0)):
            prefix = f"pixel{index + 1 if index else ''}"
            columns.update({f"{prefix}_x": x, f"{prefix}_y": y})
        flags = ["started_inside", "in_wall"] if self.is_3d else ["targets_cut_off"]
        columns.update({name: getattr(self, name).astype(int) for name in [*flags, "off_screen"]})
        return columns

    def save(self, path: AnyPath) -> None:
        """Writes the trace as CSV, whole or not at all. `load_run` reads the run back from it."""
        from camrig._csv import write

        write(path, "trace", self.columns)

    def __len__(self) -> int:
        return len(self.times)

    def __getitem__(self, frame: int) -> Any:
        return _native._film_camera(self._film, range(len(self))[frame.__index__()])

    def __eq__(self, other: Any) -> bool:
        if not isinstance(other, Trace):
            return NotImplemented
        pairs = zip(
            (self.viewport, *self._film[1:]), (other.viewport, *other._film[1:]), strict=True
        )
        return self.run == other.run and all(np.array_equal(*it, equal_nan=True) for it in pairs)

    def __repr__(self) -> str:
        return f"Trace({self.rig.settings!r}, {self.run!r}, scalar={self.rig.scalar!r})"

    def _repr_html_(self) -> str:
        from camrig._display import trace_html

        return trace_html(self)
