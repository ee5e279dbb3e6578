"""What a camera did, frame by frame."""

import operator
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from camrig import _native
from camrig._columns import AXES
from camrig._files import AnyPath
from camrig._run import MAX_NUMBERS, Floats, floats, require_within

if TYPE_CHECKING:
    from camrig._measures import Measures
    from camrig._take import Take

Flags: TypeAlias = NDArray[np.bool_]
#: One camera's frames, as `film.rs` stores them.
Film: TypeAlias = tuple[Any, ...]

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

    A split screen's has two cameras on each frame. Its arrays are the first's, and `players` has
    a trace for each.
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
        self, take: "Take", films: tuple[Film, ...], readings: Mapping[str, NDArray[Any]]
    ) -> None:
        self._take, self._films, self._film = take, films, films[0]
        #: A copy of the rig or the stage as it was before the first frame.
        self.rig = take.rig
        #: The traces that a stage was given.
        self.sources = take.sources
        self.run, self.times, self.obstacles = take.run, take.run.times, take.obstacles
        #: Width and height in pixels: one row, or one a frame.
        self.viewport = take.viewport
        #: The properties of the stages on each frame, such as a director's `blend_weight`.
        self.readings = readings
        film, self._first = self._film, self._film[0]
        self.is_3d: bool = take.dimensions == 3
        self.scalar: str = self._first.scalar
        for array in [*self._arrays(), *readings.values()]:
            array.flags.writeable = False
        for name, place in (_POSE_3D if self.is_3d else _POSE_2D).items():
            setattr(self, name, film[1][:, place])
        if self.is_3d:
            self.started_inside = film[2]
        else:
            self.position, self.targets_cut_off = self.center, film[2]

    def _arrays(self) -> list[NDArray[Any]]:
        return [array for film in self._films for array in film[1:]]

    @property
    def players(self) -> tuple["Trace", ...]:
        """A trace for each camera of a split screen, with its own target. Otherwise, this one."""
        return (self,) if len(self._films) == 1 else self._each_player

    @cached_property
    def _each_player(self) -> tuple["Trace", ...]:
        def player(index: int, film: Film) -> Trace:
            run = self.run._with(self.run.targets[:, index], {"cut": self.run.cuts})
            return Trace(
                replace(self._take, run=run, followed=1, player=index), (film,), self.readings
            )

        return tuple(player(*each) for each in enumerate(self._films))

    @cached_property
    def cuts(self) -> Flags:
        """Whether the camera was cut on each frame, by the run, a call or a director."""
        if not isinstance(self.rig, _native.Director):
            return self._take.cuts
        shown = (
            it.cuts & (self.readings["live"] == index) for index, it in enumerate(self.sources)
        )
        return np.asarray(np.any([self._take.cuts, self.readings["events_cut"], *shown], axis=0))

    @property
    def _chain(self) -> list["Trace"]:
        """The first rig's trace, and that of each stage up to this one."""
        return [*(self.sources[0]._chain if self.sources else []), self]

    @property
    def _has_rig(self) -> bool:
        """Whether any of its cameras came from a rig, and so has a place of rest."""
        return any(it._has_rig for it in self.sources) if self.sources else self.rig is not None

    @property
    def _label(self) -> str:
        return ", ".join(type(it.rig).__name__ if it.rig else "Cameras" for it in self._chain)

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
        pixels = self._transform(self.run.present_targets, to_pixels=True)
        for index, player in enumerate(self.players[1:], 1):
            pixels[:, index] = player.pixels[:, 0]
        return pixels

    def unproject(self, shares: ArrayLike, distance: ArrayLike = 0) -> Floats:
        """The world points under some places on screen, as [frame, place, axis].

        A place is a share of the width and of the height, from the top left. `distance` ahead of
        the eye is one number, or one a frame.
        """
        places = floats(shares, "shares").reshape(-1, 2)
        require_within(3 * len(self) * len(places), MAX_NUMBERS, "the answer", "numbers")
        rows = np.empty((len(self), len(places), 3))
        rows[..., :2] = places * self.viewport[:, None]
        rows[..., 2] = floats(distance, "distance").reshape(-1, 1)
        return self._transform(rows, to_pixels=False)

    def _transform(self, rows: Floats, to_pixels: bool) -> Floats:
        viewport = np.ascontiguousarray(self.viewport[:, None])
        flat = _native._film_transform(self._film, viewport, np.ascontiguousarray(rows), to_pixels)
        return flat.reshape(*rows.shape[:2], -1)

    @cached_property
    def _is_first_person(self) -> Flags:
        """Whether the camera is in the first target's head."""
        each = [source._is_first_person for source in self.sources]
        if isinstance(self.rig, _native.Director):
            live = self.readings["live"].astype(int)
            return np.take_along_axis(np.stack(each), live[None], axis=0).ravel()
        if each:
            ticks = self._take.arrays.get("tick")
            return each[0] if ticks is None else each[0][ticks]
        return np.full(len(self), isinstance(self.rig, _native.FirstPerson))

    @cached_property
    def _is_wanted(self) -> Flags:
        """Whether each target should be on screen, as [frame, target]."""
        is_wanted = np.asarray(~np.isnan(self.run.present_targets[..., :1]).any(axis=2))
        is_wanted[self._is_first_person, :1] = False
        return is_wanted

    @cached_property
    def _is_seen(self) -> Flags:
        inside = (self.pixels > -0.5) & (self.pixels < self.viewport[:, None] + 0.5)
        return np.asarray(inside[..., 0] & inside[..., 1])

    @cached_property
    def off_screen(self) -> Flags:
        """Whether any target is outside the viewport or behind the eye, by half a pixel or more.

        A first-person camera's own target does not count.
        """
        return np.asarray((self._is_wanted & ~self._is_seen).any(axis=1))

    @cached_property
    def in_wall(self) -> NDArray[np.bool_]:
        """Whether an obstacle is nearer to the eye than the near plane is."""
        if self.obstacles is None or not self.is_3d:
            return np.zeros(len(self), bool)
        spheres = np.column_stack([self.position, np.abs(self.near)])
        return _native._overlaps(self.obstacles, np.ascontiguousarray(spheres[:, None]))

    @cached_property
    def at_rest(self) -> "Trace":
        """The same run with each rig cut before every update: where the camera is heading."""
        return self if self.rig is None else self._take.resting().play()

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

        pose = np.hstack([film[1][:, : 7 if self.is_3d else 3] for film in self._films])
        words = pose.astype("<f4") if self.scalar == "f32" else (pose * 65536).astype("<i4")
        return crc32(np.ascontiguousarray(words).data)

    @property
    def columns(self) -> dict[str, NDArray[Any]]:
        """The run's columns and the camera's, as `pandas.DataFrame` takes them."""
        columns: dict[str, NDArray[Any]] = dict(self.run.columns)
        width, height = np.broadcast_to(self.viewport, (len(self), 2)).T
        columns.update(viewport_width=width, viewport_height=height)
        names = [*_POSE_3D, *_LENS] if self.is_3d else [*_POSE_2D]
        for index, player in enumerate(self.players):
            for name in names:
                columns.update(_parts(name, index, getattr(player, name)))
        for index, pixels in enumerate(self.pixels.swapaxes(0, 1)):
            columns.update(_parts("pixel", index, pixels))
        flags = ["started_inside", "in_wall"] if self.is_3d else ["targets_cut_off"]
        columns.update({name: getattr(self, name).astype(int) for name in [*flags, "off_screen"]})
        for name, values in self.readings.items():
            if values.shape[1:] in ((), (2,)):
                columns.update(
                    _parts(name, 0, values.astype(int) if values.dtype == bool else values)
                )
        return columns

    def save(self, path: AnyPath) -> None:
        """Writes the trace as CSV, whole or not at all. `load_run` reads the run back from it."""
        from camrig._csv import write

        write(path, "trace", self.columns)

    def __len__(self) -> int:
        return len(self.times)

    def __getitem__(self, frame: int | slice) -> Any:
        if isinstance(frame, slice):
            return [self[each] for each in range(len(self))[frame]]
        if not -len(self) <= operator.index(frame) < len(self):
            raise IndexError(f"there is no frame {frame} among {len(self)}")
        cameras = tuple(_native._film_camera(film, frame % len(self)) for film in self._films)
        return cameras if len(cameras) > 1 else cameras[0]

    def __iter__(self) -> Iterator[Any]:
        return map(self.__getitem__, range(len(self)))

    def __eq__(self, other: Any) -> bool:
        if not isinstance(other, Trace):
            return NotImplemented
        ours, theirs = ([it.viewport, *it._arrays()] for it in (self, other))
        return (self.run, len(ours)) == (other.run, len(theirs)) and all(
            np.array_equal(*pair, equal_nan=True) for pair in zip(ours, theirs, strict=True)
        )

    def __repr__(self) -> str:
        return f"Trace({self._label} on {self.run!r}, scalar={self.scalar!r})"

    def _repr_html_(self) -> str:
        from camrig._display import trace_html

        return trace_html(self)


def _parts(name: str, index: int, values: NDArray[Any]) -> dict[str, NDArray[Any]]:
    """The columns of a value, such as `center2_x` and `center2_y` for the second camera's."""
    name += str(index + 1) if index else ""
    if values.ndim == 1:
        return {name: values}
    return {f"{name}_{axis}": part for axis, part in zip(AXES + "w", values.T, strict=False)}
