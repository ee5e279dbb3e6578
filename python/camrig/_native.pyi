# Generated from the core's source: CAMRIG_REGENERATE=1 cargo test -p camrig-bindgen
from collections.abc import Callable, Iterable, Sequence
from os import PathLike
from pathlib import Path
from typing import Any, Literal, NamedTuple, Self, TypeAlias, TypeVar, final, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from camrig._run import Run
from camrig._shapes import Box, Capsule, Plane, Sphere
from camrig._trace import Trace

_Scalar: TypeAlias = Literal["f32", "fixed"]
_Numbers: TypeAlias = Sequence[float] | NDArray[Any]
_Shape: TypeAlias = Plane | Sphere | Capsule | Box | Level
_Query: TypeAlias = Callable[[Sweep], float | Literal["inside"] | None]
_World: TypeAlias = Obstacles | Level | Iterable[_Shape] | _Query
_Kind = TypeVar("_Kind", bound=_RigSettings)

class BadArgument(ValueError, TypeError):
    """An argument of the wrong type, or an unknown keyword."""

@final
class Level:
    """The triangles of a `.gltf` or `.glb` file. Give it as `obstacles`, alone or among shapes."""
    def __new__(cls, path: str | PathLike[str]) -> Self: ...
    @property
    def path(self) -> Path:
        """The file that it was read from. A pickle holds only this."""
    @property
    def unsupported(self) -> list[str]:
        """What the file uses that was left out, such as animations."""
    def __getnewargs__(self) -> tuple[Path]: ...

@final
class Obstacles:
    """Shapes that a camera stays out of. One set serves rigs of both scalars."""
    def __new__(cls, shapes: Iterable[_Shape]) -> Self: ...
    @property
    def shapes(self) -> tuple[_Shape, ...]:
        """The shapes, in the order given."""
    def __len__(self) -> int: ...
    def __getnewargs__(self) -> tuple[tuple[_Shape, ...]]: ...

@overload
def load_preset(path: str | PathLike[str], kind: None = None) -> _RigSettings: ...
@overload
def load_preset(path: str | PathLike[str], kind: type[_Kind]) -> _Kind:
    """The settings in a TOML preset. `kind`, such as `FollowSettings`, insists on one rig."""

def save_preset(settings: _RigSettings, path: str | PathLike[str]) -> None:
    """Writes a rig's settings as a TOML preset. A failure leaves any old file as it was."""

def _film_of(cameras: Sequence[Camera | Camera2d]) -> tuple[Any, ...]: ...
def _film_aims(film: tuple[Any, ...]) -> NDArray[np.float64]: ...
def _film_camera(film: tuple[Any, ...], frame: int) -> Any: ...
def _film_transform(
    film: tuple[Any, ...], viewport: NDArray[Any], points: NDArray[Any], to_pixels: bool
) -> NDArray[np.float64]: ...
def _read_table(
    reader: Iterable[list[str]], headings: Sequence[Any], width: int, header_line: int, most_rows: int
) -> tuple[list[NDArray[np.float64]], NDArray[np.int64]]: ...
def _format_table(columns: Sequence[NDArray[Any]], count: int) -> bytes: ...
def _overlaps(obstacles: _World, spheres: NDArray[Any]) -> NDArray[np.bool_]: ...

__all__ = [
    "Aim",
    "AimSettings",
    "Angles",
    "ArmPose",
    "BadArgument",
    "Blend",
    "Bounds",
    "BoxBounds",
    "Camera",
    "Camera2d",
    "CameraRect",
    "CameraRectSettings",
    "Canvas",
    "CascadeSettings",
    "Cascades",
    "Cell",
    "Confiner",
    "ConfinerSettings",
    "Damper",
    "Director",
    "DirectorEvents",
    "DirectorSettings",
    "Divider",
    "FirstPerson",
    "FirstPersonSettings",
    "Fit",
    "Follow",
    "Follow2d",
    "Follow2dSettings",
    "FollowSettings",
    "Framing",
    "Frustum",
    "GlideRule",
    "Group",
    "GroupSettings",
    "Impulse",
    "Interpolator",
    "Lens",
    "LensMotion",
    "LensMotionSettings",
    "Level",
    "LockOn",
    "LockOnSettings",
    "LookAhead",
    "LookSettings",
    "Map",
    "MapSettings",
    "Matrices",
    "MultiTarget",
    "MultiTargetSettings",
    "Obstacles",
    "Orbit",
    "OrbitSettings",
    "PitchRule",
    "PixelSnap",
    "PixelSnapSettings",
    "PointDamper",
    "Rail",
    "RailSettings",
    "Ray",
    "Rect",
    "Rooms",
    "RoomsSettings",
    "Scale",
    "Scene",
    "Shading",
    "Shake",
    "ShakeSettings",
    "Space",
    "SplitScreen",
    "SplitScreenSettings",
    "SpringArm",
    "Sweep",
    "Tactics",
    "TacticsEvents",
    "TacticsSettings",
    "Target",
    "TargetSet",
    "Temporal",
    "TemporalFrame",
    "Transform",
    "Turn",
    "View",
    "ViewOptions",
    "YawRule",
    "crisp_view_height",
    "ease",
    "eye_from_view_matrix",
    "fit_rect",
    "half_life_from_fraction",
    "half_life_from_rate",
    "load_preset",
    "nearest_crisp_view_height",
    "nearest_readable_yaw",
    "pixels_per_texel",
    "save_preset",
    "split_viewport",
    "sprite_facing",
    "sprite_stretch",
]

@final
class Aim:
    """A camera that turns to keep a target near a place on screen: a doorway's, or one on a rail.

    A rig with no history: its first update starts at rest.

    Any field of `AimSettings` may be given by keyword.

    space
        The host's coordinate system.

    up_axis
        The world axis that points up.
        Default: y.

    handedness
        Whether the world's axes follow the right-hand rule.
        Default: right.

    units_per_meter
        How many world units make a metre: 100 for centimetres. It scales default lengths only.
        Default: 1.0. Range: 0.001 to 1000.

    offset
        The point to aim at, from the target, as (right, up, back) of the world.
        Unit: world units (the default is in metres). Default: (0.0, 1.0, 0.0).

    screen_anchor
        Where on screen the target belongs, from the top left.
        Default: (0.5, 0.5). Range: 0 to 1.

    dead_zone
        The zone about the anchor in which the target moves without turning the camera.
        Default: (0.1, 0.1). Range: 0 to 1.

    hard_limit
        The zone about the anchor that the target never leaves.
        Default: (0.8, 0.6). Range: 0 to 1.

    half_life
        The half-life of bringing the target back to the dead zone.
        Unit: seconds. Default: 0.1. Range: 0 to 100.

    smoothing
        The shape of the rig's smoothing.
        Default: spring.

    look_ahead
        How far the aim leads a moving target.

    look_ahead_seconds
        How far ahead in time to look. 0 turns it off.
        Unit: seconds. Default: 0.0. Range: 0 to 10.

    look_ahead_half_life
        The half-life of the filter on the target's velocity.
        Unit: seconds. Default: 0.25. Range: 0.01 to 10.

    max_look_ahead
        The farthest to look ahead.
        Unit: world units (the default is in metres). Default: 2.0. At least 0.

    lens
        The lens.

    projection
        How depth affects size on screen.
        Default: perspective.

    fov_degrees
        The vertical field of view of a perspective lens.
        Unit: degrees. Default: 60.0. Range: 0.1 to 179.

    ortho_size
        Half the height of an orthographic view.
        Unit: world units (the default is in metres). Default: 5.0. At least 0.0001.

    near
        The distance to the near plane. An orthographic one may be zero or negative.
        Unit: world units (the default is in metres). Default: 0.1.

    far
        The distance to the far plane.
        Unit: world units (the default is in metres). Default: 1000.0.

    shift
        How far the view is off centre, right and up, in view widths and heights.
        Default: (0.0, 0.0). Range: -8 to 8.

    aspect
        The width over the height of what is seen. Unset, it is the viewport's.
        Default: unset. Range: 0.05 to 100.
    """
    def __copy__(self) -> Self: ...
    @property
    def scalar(self) -> _Scalar:
        """The number type that this computes in."""
    def __new__(
        cls,
        settings: AimSettings | None = None,
        *,
        scalar: _Scalar = "f32",
        space: Space = ...,
        up_axis: Literal["y", "z"] = ...,
        handedness: Literal["right", "left"] = ...,
        units_per_meter: float = ...,
        offset: _Numbers = ...,
        screen_anchor: _Numbers | float = ...,
        dead_zone: _Numbers | float = ...,
        hard_limit: _Numbers | float = ...,
        half_life: float = ...,
        smoothing: Literal["exponential", "spring"] = ...,
        look_ahead: LookAhead = ...,
        look_ahead_seconds: float = ...,
        look_ahead_half_life: float = ...,
        max_look_ahead: float = ...,
        lens: Lens = ...,
        projection: Literal["perspective", "orthographic"] = ...,
        fov_degrees: float = ...,
        ortho_size: float = ...,
        near: float = ...,
        far: float = ...,
        shift: _Numbers = ...,
        aspect: float | None = ...,
    ) -> Self: ...
    def update(
        self,
        eye: _Numbers,
        target: _Numbers,
        viewport: _Numbers,
        dt: float,
    ) -> Camera:
        """The camera at `eye`, for a viewport of this size, after `dt` more seconds."""
    @property
    def settings(self) -> AimSettings:
        """The settings in use."""
    def set_settings(
        self,
        settings: AimSettings | None = None,
        *,
        space: Space = ...,
        up_axis: Literal["y", "z"] = ...,
        handedness: Literal["right", "left"] = ...,
        units_per_meter: float = ...,
        offset: _Numbers = ...,
        screen_anchor: _Numbers | float = ...,
        dead_zone: _Numbers | float = ...,
        hard_limit: _Numbers | float = ...,
        half_life: float = ...,
        smoothing: Literal["exponential", "spring"] = ...,
        look_ahead: LookAhead = ...,
        look_ahead_seconds: float = ...,
        look_ahead_half_life: float = ...,
        max_look_ahead: float = ...,
        lens: Lens = ...,
        projection: Literal["perspective", "orthographic"] = ...,
        fov_degrees: float = ...,
        ortho_size: float = ...,
        near: float = ...,
        far: float = ...,
        shift: _Numbers = ...,
        aspect: float | None = ...,
    ) -> None:
        """Changes the settings. The motion carries on.

        Any field of `AimSettings` may be given by keyword.
        """
    def cut(self) -> None:
        """Drops the history, so that the next update starts at rest."""
    def warp(self, shift: _Numbers) -> None:
        """Carries the history along with an eye and a target that both teleported by `shift`."""
    def is_settled(self) -> bool:
        """Whether more updates with the same input would give the same camera."""
    def rebase(self, shift: _Numbers) -> None:
        """Follows a move of the world's origin that added `shift` to every position."""
    def simulate(
        self,
        run: Run | ArrayLike,
        targets: ArrayLike | None = None,
        *,
        viewport: ArrayLike | None = None,
        obstacles: _World | None = None,
        **inputs: Any,
    ) -> Trace:
        """The cameras for a whole run, as a `Trace`. This rig is left as it was.

        `run` is a `Run`, or an array of times with `targets` and any input by keyword. Any other method's
        name is a keyword too, with its arguments by the second: `set_settings={2.5: {"near": 1}}`.
        """

@final
class AimSettings:
    """The tuning of an `Aim` camera. Places and sizes are shares of the view's width and height.

    space
        The host's coordinate system.

    up_axis
        The world axis that points up.
        Default: y.

    handedness
        Whether the world's axes follow the right-hand rule.
        Default: right.

    units_per_meter
        How many world units make a metre: 100 for centimetres. It scales default lengths only.
        Default: 1.0. Range: 0.001 to 1000.

    offset
        The point to aim at, from the target, as (right, up, back) of the world.
        Unit: world units (the default is in metres). Default: (0.0, 1.0, 0.0).

    screen_anchor
        Where on screen the target belongs, from the top left.
        Default: (0.5, 0.5). Range: 0 to 1.

    dead_zone
        The zone about the anchor in which the target moves without turning the camera.
        Default: (0.1, 0.1). Range: 0 to 1.

    hard_limit
        The zone about the anchor that the target never leaves.
        Default: (0.8, 0.6). Range: 0 to 1.

    half_life
        The half-life of bringing the target back to the dead zone.
        Unit: seconds. Default: 0.1. Range: 0 to 100.

    smoothing
        The shape of the rig's smoothing.
        Default: spring.

    look_ahead
        How far the aim leads a moving target.

    look_ahead_seconds
        How far ahead in time to look. 0 turns it off.
        Unit: seconds. Default: 0.0. Range: 0 to 10.

    look_ahead_half_life
        The half-life of the filter on the target's velocity.
        Unit: seconds. Default: 0.25. Range: 0.01 to 10.

    max_look_ahead
        The farthest to look ahead.
        Unit: world units (the default is in metres). Default: 2.0. At least 0.

    lens
        The lens.

    projection
        How depth affects size on screen.
        Default: perspective.

    fov_degrees
        The vertical field of view of a perspective lens.
        Unit: degrees. Default: 60.0. Range: 0.1 to 179.

    ortho_size
        Half the height of an orthographic view.
        Unit: world units (the default is in metres). Default: 5.0. At least 0.0001.

    near
        The distance to the near plane. An orthographic one may be zero or negative.
        Unit: world units (the default is in metres). Default: 0.1.

    far
        The distance to the far plane.
        Unit: world units (the default is in metres). Default: 1000.0.

    shift
        How far the view is off centre, right and up, in view widths and heights.
        Default: (0.0, 0.0). Range: -8 to 8.

    aspect
        The width over the height of what is seen. Unset, it is the viewport's.
        Default: unset. Range: 0.05 to 100.
    """
    def __new__(
        cls,
        *,
        space: Space = ...,
        up_axis: Literal["y", "z"] = ...,
        handedness: Literal["right", "left"] = ...,
        units_per_meter: float = ...,
        offset: _Numbers = ...,
        screen_anchor: _Numbers | float = ...,
        dead_zone: _Numbers | float = ...,
        hard_limit: _Numbers | float = ...,
        half_life: float = ...,
        smoothing: Literal["exponential", "spring"] = ...,
        look_ahead: LookAhead = ...,
        look_ahead_seconds: float = ...,
        look_ahead_half_life: float = ...,
        max_look_ahead: float = ...,
        lens: Lens = ...,
        projection: Literal["perspective", "orthographic"] = ...,
        fov_degrees: float = ...,
        ortho_size: float = ...,
        near: float = ...,
        far: float = ...,
        shift: _Numbers = ...,
        aspect: float | None = ...,
    ) -> Self: ...
    def __getnewargs_ex__(self) -> tuple[tuple[()], dict[str, Any]]: ...
    def replace(
        self,
        *,
        space: Space = ...,
        up_axis: Literal["y", "z"] = ...,
        handedness: Literal["right", "left"] = ...,
        units_per_meter: float = ...,
        offset: _Numbers = ...,
        screen_anchor: _Numbers | float = ...,
        dead_zone: _Numbers | float = ...,
        hard_limit: _Numbers | float = ...,
        half_life: float = ...,
        smoothing: Literal["exponential", "spring"] = ...,
        look_ahead: LookAhead = ...,
        look_ahead_seconds: float = ...,
        look_ahead_half_life: float = ...,
        max_look_ahead: float = ...,
        lens: Lens = ...,
        projection: Literal["perspective", "orthographic"] = ...,
        fov_degrees: float = ...,
        ortho_size: float = ...,
        near: float = ...,
        far: float = ...,
        shift: _Numbers = ...,
        aspect: float | None = ...,
    ) -> Self:
        """A copy with these fields changed."""
    @property
    def space(self) -> Space:
        """The host's coordinate system."""
    @property
    def up_axis(self) -> Literal["y", "z"]:
        """The world axis that points up.
        Default: y.
        """
    @property
    def handedness(self) -> Literal["right", "left"]:
        """Whether the world's axes follow the right-hand rule.
        Default: right.
        """
    @property
    def units_per_meter(self) -> float:
        """How many world units make a metre: 100 for centimetres. It scales default lengths only.
        Default: 1.0. Range: 0.001 to 1000.
        """
    @property
    def offset(self) -> tuple[float, float, float]:
        """The point to aim at, from the target, as (right, up, back) of the world.
        Unit: world units (the default is in metres). Default: (0.0, 1.0, 0.0).
        """
    @property
    def screen_anchor(self) -> tuple[float, float]:
        """Where on screen the target belongs, from the top left.
        Default: (0.5, 0.5). Range: 0 to 1.
        """
    @property
    def dead_zone(self) -> tuple[float, float]:
        """The zone about the anchor in which the target moves without turning the camera.
        Default: (0.1, 0.1). Range: 0 to 1.
        """
    @property
    def hard_limit(self) -> tuple[float, float]:
        """The zone about the anchor that the target never leaves.
        Default: (0.8, 0.6). Range: 0 to 1.
        """
    @property
    def half_life(self) -> float:
        """The half-life of bringing the target back to the dead zone.
        Unit: seconds. Default: 0.1. Range: 0 to 100.
        """
    @property
    def smoothing(self) -> Literal["exponential", "spring"]:
        """The shape of the rig's smoothing.
        Default: spring.
        """
    @property
    def look_ahead(self) -> LookAhead:
        """How far the aim leads a moving target."""
    @property
    def look_ahead_seconds(self) -> float:
        """How far ahead in time to look. 0 turns it off.
        Unit: seconds. Default: 0.0. Range: 0 to 10.
        """
    @property
    def look_ahead_half_life(self) -> float:
        """The half-life of the filter on the target's velocity.
        Unit: seconds. Default: 0.25. Range: 0.01 to 10.
        """
    @property
    def max_look_ahead(self) -> float:
        """The farthest to look ahead.
        Unit: world units (the default is in metres). Default: 2.0. At least 0.
        """
    @property
    def lens(self) -> Lens:
        """The lens."""
    @property
    def projection(self) -> Literal["perspective", "orthographic"]:
        """How depth affects size on screen.
        Default: perspective.
        """
    @property
    def fov_degrees(self) -> float:
        """The vertical field of view of a perspective lens.
        Unit: degrees. Default: 60.0. Range: 0.1 to 179.
        """
    @property
    def ortho_size(self) -> float:
        """Half the height of an orthographic view.
        Unit: world units (the default is in metres). Default: 5.0. At least 0.0001.
        """
    @property
    def near(self) -> float:
        """The distance to the near plane. An orthographic one may be zero or negative.
        Unit: world units (the default is in metres). Default: 0.1.
        """
    @property
    def far(self) -> float:
        """The distance to the far plane.
        Unit: world units (the default is in metres). Default: 1000.0.
        """
    @property
    def shift(self) -> tuple[float, float]:
        """How far the view is off centre, right and up, in view widths and heights.
        Default: (0.0, 0.0). Range: -8 to 8.
        """
    @property
    def aspect(self) -> float | None:
        """The width over the height of what is seen. Unset, it is the viewport's.
        Default: unset. Range: 0.05 to 100.
        """
    @staticmethod
    def for_space(space: Space | None = None, *, scalar: _Scalar = "f32") -> AimSettings:
        """The defaults for a host's space: lengths are in its unit."""

class Angles(NamedTuple):
    """A direction of view with no roll."""
    yaw: float
    """Degrees about the up axis. Positive turns left."""
    pitch: float
    """Degrees above the horizon. Negative looks down."""

class ArmPose(NamedTuple):
    """Where a spring arm ended up."""
    pivot: tuple[float, float, float]
    """The pivot, drawn toward the anchor if a wall was in the way."""
    eye: tuple[float, float, float]
    """The end of the arm."""
    length: float
    """The distance from pivot to eye."""
    started_inside: bool
    """Whether the probe overlapped something from the start. The eye is then on the anchor."""

@final
class Blend:
    """How one camera gives way to another.

    blend_seconds
        How long it takes. 0 is a cut.
        Unit: seconds. Default: 1.0. Range: 0 to 100.

    easing
        Its pace. A blend that interrupts another is always a sine, so that the velocity carries on.
        Default: sine.

    path
        The way that the eye takes.
        Default: arc.
    """
    def __new__(
        cls,
        *,
        blend_seconds: float = ...,
        easing: Literal["sine", "linear", "in", "out"] = ...,
        path: Literal["arc", "straight"] = ...,
    ) -> Self: ...
    def __getnewargs_ex__(self) -> tuple[tuple[()], dict[str, Any]]: ...
    def replace(
        self,
        *,
        blend_seconds: float = ...,
        easing: Literal["sine", "linear", "in", "out"] = ...,
        path: Literal["arc", "straight"] = ...,
    ) -> Self:
        """A copy with these fields changed."""
    @property
    def blend_seconds(self) -> float:
        """How long it takes. 0 is a cut.
        Unit: seconds. Default: 1.0. Range: 0 to 100.
        """
    @property
    def easing(self) -> Literal["sine", "linear", "in", "out"]:
        """Its pace. A blend that interrupts another is always a sine, so that the velocity carries on.
        Default: sine.
        """
    @property
    def path(self) -> Literal["arc", "straight"]:
        """The way that the eye takes.
        Default: arc.
        """

@final
class Bounds:
    """The rectangle that a 2D view stays inside, or a moment of the change from one to another.

    Along an axis on which it is smaller than the view, it is centred.

    One room that does not change.

    Any field of `Bounds` may be given by keyword.
    """
    def __copy__(self) -> Self: ...
    @property
    def scalar(self) -> _Scalar:
        """The number type that this computes in."""
    def replace(
        self,
        *,
        room: _Numbers = ...,
        previous: _Numbers = ...,
        progress: float = ...,
    ) -> Self:
        """A copy with these fields changed."""
    @property
    def room(self) -> Rect:
        """The room."""
    @property
    def previous(self) -> Rect:
        """The room that the view is leaving. `Rooms` draws it along behind the target."""
    @property
    def progress(self) -> float:
        """How far the change has gone, from 0 to 1."""
    def __new__(
        cls,
        room: _Numbers,
        *,
        scalar: _Scalar = "f32",
        previous: _Numbers = ...,
        progress: float = ...,
    ) -> Self: ...
    def confine(self, camera: Camera2d, viewport: _Numbers) -> Camera2d:
        """The camera moved as little as keeps its view inside, at any zoom and rotation.

        This is the last word, after a blend or shake. During a change, either room will do.
        """
    def guide(self, camera: Camera2d, viewport: _Numbers) -> Camera2d:
        """`confine`, and carried from the previous room to the new one: for a rig of your own."""
    def simulate(
        self,
        cameras: Trace | Sequence[Trace | Camera | Camera2d],
        *,
        viewport: ArrayLike | None = None,
        obstacles: _World | None = None,
        **inputs: Any,
    ) -> Trace:
        """The cameras of a whole run after this stage, as a `Trace`. It is left as it was.

        `cameras` is a trace, or a list of them for a director. A method's name is a keyword, with its
        arguments by the second: `add_trauma={2.5: 0.7}`.
        """

@final
class BoxBounds:
    """A box in the world that a 3D camera stays inside.

    has_bounds
        Whether the box from `bounds_min` to `bounds_max` applies.
        Default: false.

    bounds_min
        The box's lowest corner, in the world.
        Unit: world units (the default is in metres). Default: (-100.0, -100.0, -100.0).

    bounds_max
        The box's highest corner, in the world.
        Unit: world units (the default is in metres). Default: (100.0, 100.0, 100.0).
    """
    def __new__(
        cls,
        *,
        has_bounds: bool = ...,
        bounds_min: _Numbers = ...,
        bounds_max: _Numbers = ...,
    ) -> Self: ...
    def __getnewargs_ex__(self) -> tuple[tuple[()], dict[str, Any]]: ...
    def replace(
        self,
        *,
        has_bounds: bool = ...,
        bounds_min: _Numbers = ...,
        bounds_max: _Numbers = ...,
    ) -> Self:
        """A copy with these fields changed."""
    @property
    def has_bounds(self) -> bool:
        """Whether the box from `bounds_min` to `bounds_max` applies.
        Default: false.
        """
    @property
    def bounds_min(self) -> tuple[float, float, float]:
        """The box's lowest corner, in the world.
        Unit: world units (the default is in metres). Default: (-100.0, -100.0, -100.0).
        """
    @property
    def bounds_max(self) -> tuple[float, float, float]:
        """The box's highest corner, in the world.
        Unit: world units (the default is in metres). Default: (100.0, 100.0, 100.0).
        """
    @staticmethod
    def for_space(space: Space | None = None, *, scalar: _Scalar = "f32") -> BoxBounds:
        """The defaults for a host's space: lengths are in its unit."""

@final
class Camera:
    """A pose and a lens, in the host's space.

    A camera from its pose. It focuses one metre ahead.

    Any field of `Camera` may be given by keyword.
    """
    def __copy__(self) -> Self: ...
    @property
    def scalar(self) -> _Scalar:
        """The number type that this computes in."""
    def replace(
        self,
        *,
        position: _Numbers = ...,
        rotation: _Numbers = ...,
        focus: _Numbers = ...,
        anchor: _Numbers = ...,
        lens: Lens = ...,
        space: Space = ...,
        started_inside: bool = ...,
    ) -> Self:
        """A copy with these fields changed."""
    @property
    def position(self) -> tuple[float, float, float]:
        """The eye."""
    @property
    def rotation(self) -> tuple[float, float, float, float]:
        """The turn from looking forward, as a quaternion x, y, z, w."""
    @property
    def focus(self) -> tuple[float, float, float]:
        """The point that the shot is about."""
    @property
    def anchor(self) -> tuple[float, float, float]:
        """A point known to be clear of walls, from which later collision starts."""
    @property
    def lens(self) -> Lens:
        """The lens."""
    @property
    def space(self) -> Space:
        """The host's coordinate system."""
    @property
    def started_inside(self) -> bool:
        """Whether the collision probe overlapped something from the start, so that no place was clear."""
    def __new__(
        cls,
        position: _Numbers,
        rotation: _Numbers,
        lens: Lens | None = None,
        space: Space | None = None,
        *,
        scalar: _Scalar = "f32",
        focus: _Numbers = ...,
        anchor: _Numbers = ...,
        started_inside: bool = ...,
    ) -> Self: ...
    @staticmethod
    def look_at(
        eye: _Numbers,
        target: _Numbers,
        up: _Numbers | None = None,
        lens: Lens | None = None,
        space: Space | None = None,
        *,
        scalar: _Scalar = "f32",
    ) -> Camera:
        """A camera at `eye` that faces `target`. `up` is the space's unless given.

        Looking along `up` keeps right to the right. With `target` on the eye it looks forward.
        """
    @staticmethod
    def flat(space: Space | None = None, *, scalar: _Scalar = "f32") -> Camera:
        """An orthographic camera 10 m behind the origin that sees 100 m, for sprites on a plane."""
    def aimed_at(self, target: _Numbers, up: _Numbers | None = None) -> Camera:
        """This camera, turned to face `target`. `up` is the space's unless given.

        Where that leaves a choice (along `up`, or `target` on the eye) it keeps its orientation.
        """
    @property
    def forward(self) -> tuple[float, float, float]:
        """The direction of view."""
    @property
    def right(self) -> tuple[float, float, float]:
        """The direction of the screen's right."""
    @property
    def up(self) -> tuple[float, float, float]:
        """The direction of the screen's top."""
    @property
    def angles(self) -> Angles:
        """The yaw and pitch of the view. Straight up or down, the screen's top tells the yaw."""
    def view(
        self,
        width: float,
        height: float,
        options: ViewOptions | None = None,
        *,
        origin: _Numbers = ...,
        depth_range: Literal["zero_to_one", "minus_one_to_one"] = ...,
        reversed_depth: bool = ...,
        infinite_far: bool = ...,
        flip_y: bool = ...,
    ) -> View:
        """The view through a viewport of this size in pixels. An empty one is an error.

        Any field of `ViewOptions` may be given by keyword.
        """
    def framed(
        self,
        spheres: ArrayLike,
        boxes: ArrayLike,
        viewport: _Numbers,
        framing: Framing | None = None,
        *,
        mode: Literal["dolly", "zoom"] = ...,
        padding: float = ...,
    ) -> Camera:
        """This camera, moved or zoomed so that the shapes just fit a viewport of this size.

        A point is a sphere of radius 0. With no shapes it stays as it is.

        Any field of `Framing` may be given by keyword.
        """

@final
class Camera2d:
    """A centre, a scale and a rotation in a 2D world.

    An upright camera in a world with Y down.

    Any field of `Camera2d` may be given by keyword.
    """
    def __copy__(self) -> Self: ...
    @property
    def scalar(self) -> _Scalar:
        """The number type that this computes in."""
    def replace(
        self,
        *,
        center: _Numbers = ...,
        scale: _Numbers = ...,
        rotation_degrees: float = ...,
        y_up: bool = ...,
        targets_cut_off: bool = ...,
    ) -> Self:
        """A copy with these fields changed."""
    @property
    def center(self) -> tuple[float, float]:
        """The world point in the middle of the viewport."""
    @property
    def scale(self) -> Scale:
        """How large the world is drawn."""
    @property
    def rotation_degrees(self) -> float:
        """The camera's turn from +X toward +Y: clockwise when Y is down."""
    @property
    def y_up(self) -> bool:
        """Whether the world's Y points up the screen."""
    @property
    def targets_cut_off(self) -> bool:
        """Whether the rig's targets did not all fit, even at its zoom limit."""
    def __new__(
        cls,
        center: _Numbers,
        units_per_pixel: float,
        *,
        scalar: _Scalar = "f32",
        scale: _Numbers = ...,
        rotation_degrees: float = ...,
        y_up: bool = ...,
        targets_cut_off: bool = ...,
    ) -> Self: ...
    @staticmethod
    def from_pixels_per_unit(
        center: _Numbers,
        pixels_per_unit: float,
        *,
        scalar: _Scalar = "f32",
    ) -> Camera2d:
        """The same from the inverse scale, which keeps a whole number exact in fixed point."""
    @property
    def units_per_pixel(self) -> float:
        """How much of the world one pixel shows. Larger shows more."""
    @property
    def pixels_per_unit(self) -> float:
        """How many pixels one world unit covers. Larger is closer."""
    def canvas(
        self,
        width: float,
        height: float,
        origin: _Numbers | None = None,
    ) -> Canvas:
        """The transform between the world and a viewport whose top left is `origin`, or else (0, 0)."""
    def to_camera(self, height: float) -> Camera:
        """The orthographic 3D camera that shows the plane z = 0 alike, `height` pixels high.

        With Y down it stands on the -Z side, so that nothing is mirrored.
        """

@final
class CameraRect:
    """A 2D camera that shows one rectangle about a target, at any window size.

    A rig with no history: its first update starts at rest.

    Any field of `CameraRectSettings` may be given by keyword.

    size
        The rectangle's width and height at a zoom of 1.
        Unit: world units. Default: (854.0, 480.0). At least 0.01.

    fit_mode
        How it fills a viewport of another shape. A camera has one scale, so it cannot stretch.
        Default: contain.

    zoom
        The magnification: 2 halves the rectangle.
        Default: 1.0. Range: 0.01 to 100.

    rotation_degrees
        The camera's turn from +X toward +Y: clockwise when Y is down.
        Unit: degrees. Default: 0.0.

    offset
        The rectangle's centre from the target.
        Unit: world units. Default: (0.0, 0.0).

    half_life
        The half-life of following.
        Unit: seconds. Default: 0.0. Range: 0 to 100.

    smoothing
        The shape of the rig's smoothing.
        Default: exponential.

    y_up
        Whether the world's Y points up the screen.
        Default: false.
    """
    def __copy__(self) -> Self: ...
    @property
    def scalar(self) -> _Scalar:
        """The number type that this computes in."""
    def __new__(
        cls,
        settings: CameraRectSettings | None = None,
        *,
        scalar: _Scalar = "f32",
        size: _Numbers | float = ...,
        fit_mode: Literal["contain", "cover", "whole_number", "stretch"] = ...,
        zoom: float = ...,
        rotation_degrees: float = ...,
        offset: _Numbers = ...,
        half_life: float = ...,
        smoothing: Literal["exponential", "spring"] = ...,
        y_up: bool = ...,
    ) -> Self: ...
    def update(self, target: _Numbers, viewport: _Numbers, dt: float) -> Camera2d:
        """The camera for a viewport of this size in pixels, after `dt` more seconds."""
    def set_bounds(self, bounds: Bounds | None) -> None:
        """Keeps the view inside these bounds, or frees it."""
    @property
    def settings(self) -> CameraRectSettings:
        """The settings in use."""
    def set_settings(
        self,
        settings: CameraRectSettings | None = None,
        *,
        size: _Numbers | float = ...,
        fit_mode: Literal["contain", "cover", "whole_number", "stretch"] = ...,
        zoom: float = ...,
        rotation_degrees: float = ...,
        offset: _Numbers = ...,
        half_life: float = ...,
        smoothing: Literal["exponential", "spring"] = ...,
        y_up: bool = ...,
    ) -> None:
        """Changes the settings. The motion carries on.

        Any field of `CameraRectSettings` may be given by keyword.
        """
    def cut(self) -> None:
        """Drops the history, so that the next update starts at rest."""
    def warp(self, shift: _Numbers) -> None:
        """Carries the history along with a subject that teleported by `shift`."""
    def rebase(self, shift: _Numbers) -> None:
        """Follows a move of the world's origin that added `shift` to every position."""
    def is_settled(self) -> bool:
        """Whether more updates with the same input would give the same camera."""
    def simulate(
        self,
        run: Run | ArrayLike,
        targets: ArrayLike | None = None,
        *,
        viewport: ArrayLike | None = None,
        obstacles: _World | None = None,
        **inputs: Any,
    ) -> Trace:
        """The cameras for a whole run, as a `Trace`. This rig is left as it was.

        `run` is a `Run`, or an array of times with `targets` and any input by keyword. Any other method's
        name is a keyword too, with its arguments by the second: `set_settings={2.5: {"near": 1}}`.
        """

@final
class CameraRectSettings:
    """The tuning of a `CameraRect`.

    size
        The rectangle's width and height at a zoom of 1.
        Unit: world units. Default: (854.0, 480.0). At least 0.01.

    fit_mode
        How it fills a viewport of another shape. A camera has one scale, so it cannot stretch.
        Default: contain.

    zoom
        The magnification: 2 halves the rectangle.
        Default: 1.0. Range: 0.01 to 100.

    rotation_degrees
        The camera's turn from +X toward +Y: clockwise when Y is down.
        Unit: degrees. Default: 0.0.

    offset
        The rectangle's centre from the target.
        Unit: world units. Default: (0.0, 0.0).

    half_life
        The half-life of following.
        Unit: seconds. Default: 0.0. Range: 0 to 100.

    smoothing
        The shape of the rig's smoothing.
        Default: exponential.

    y_up
        Whether the world's Y points up the screen.
        Default: false.
    """
    def __new__(
        cls,
        *,
        size: _Numbers | float = ...,
        fit_mode: Literal["contain", "cover", "whole_number", "stretch"] = ...,
        zoom: float = ...,
        rotation_degrees: float = ...,
        offset: _Numbers = ...,
        half_life: float = ...,
        smoothing: Literal["exponential", "spring"] = ...,
        y_up: bool = ...,
    ) -> Self: ...
    def __getnewargs_ex__(self) -> tuple[tuple[()], dict[str, Any]]: ...
    def replace(
        self,
        *,
        size: _Numbers | float = ...,
        fit_mode: Literal["contain", "cover", "whole_number", "stretch"] = ...,
        zoom: float = ...,
        rotation_degrees: float = ...,
        offset: _Numbers = ...,
        half_life: float = ...,
        smoothing: Literal["exponential", "spring"] = ...,
        y_up: bool = ...,
    ) -> Self:
        """A copy with these fields changed."""
    @property
    def size(self) -> tuple[float, float]:
        """The rectangle's width and height at a zoom of 1.
        Unit: world units. Default: (854.0, 480.0). At least 0.01.
        """
    @property
    def fit_mode(self) -> Literal["contain", "cover", "whole_number", "stretch"]:
        """How it fills a viewport of another shape. A camera has one scale, so it cannot stretch.
        Default: contain.
        """
    @property
    def zoom(self) -> float:
        """The magnification: 2 halves the rectangle.
        Default: 1.0. Range: 0.01 to 100.
        """
    @property
    def rotation_degrees(self) -> float:
        """The camera's turn from +X toward +Y: clockwise when Y is down.
        Unit: degrees. Default: 0.0.
        """
    @property
    def offset(self) -> tuple[float, float]:
        """The rectangle's centre from the target.
        Unit: world units. Default: (0.0, 0.0).
        """
    @property
    def half_life(self) -> float:
        """The half-life of following.
        Unit: seconds. Default: 0.0. Range: 0 to 100.
        """
    @property
    def smoothing(self) -> Literal["exponential", "spring"]:
        """The shape of the rig's smoothing.
        Default: exponential.
        """
    @property
    def y_up(self) -> bool:
        """Whether the world's Y points up the screen.
        Default: false.
        """

@final
class Canvas:
    """A 2D camera seen through a viewport. Draw with it, and leave the world itself unscaled."""
    def __copy__(self) -> Self: ...
    @property
    def scalar(self) -> _Scalar:
        """The number type that this computes in."""
    def to_screen(self, points: ArrayLike) -> Any:
        """The pixel that shows a world point. It may be off screen.

        One point gives a tuple, and n points an (n, 2) array.
        """
    def to_world(self, points: ArrayLike) -> Any:
        """The world point under a pixel.

        One point gives a tuple, and n points an (n, 2) array.
        """
    @property
    def visible_rect(self) -> Rect:
        """The smallest upright rectangle of the world that holds all that is on screen."""
    def layer(self, scroll: ArrayLike) -> Canvas:
        """The canvas of a layer that scrolls at this share of the camera's pace: 0.5 is parallax."""
    @property
    def screen_layer(self) -> Canvas:
        """The canvas of an interface or a backdrop: its units are pixels from the viewport's top left."""
    @property
    def transform(self) -> NDArray[np.float32]:
        """The 2x3 matrix from the world to pixels."""
    @property
    def inverse_transform(self) -> NDArray[np.float32]:
        """The 2x3 matrix from pixels to the world."""
    @property
    def matrix(self) -> NDArray[np.float32]:
        """The 4x4 matrix from the world to pixels. It leaves z alone."""

@final
class CascadeSettings:
    """How shadow cascades divide a view.

    count
        How many cascades there are.
        Default: 4. Range: 1 to 4.

    shadow_distance
        How far from the eye shadows fall.
        Unit: world units (the default is in metres). Default: 100.0. At least 0.001.

    caster_distance
        How far toward the sun, beyond a cascade, things still cast into it.
        Unit: world units (the default is in metres). Default: 200.0. At least 0.

    split_bias
        The spacing of a perspective view's splits: 0 is even, 1 makes each a quarter of the next.
        Default: 0.8. Range: 0 to 1.

    map_size
        The width and height of each shadow map.
        Unit: pixels. Default: 2048. Range: 16 to 16384.
    """
    def __new__(
        cls,
        *,
        count: int = ...,
        shadow_distance: float = ...,
        caster_distance: float = ...,
        split_bias: float = ...,
        map_size: int = ...,
    ) -> Self: ...
    def __getnewargs_ex__(self) -> tuple[tuple[()], dict[str, Any]]: ...
    def replace(
        self,
        *,
        count: int = ...,
        shadow_distance: float = ...,
        caster_distance: float = ...,
        split_bias: float = ...,
        map_size: int = ...,
    ) -> Self:
        """A copy with these fields changed."""
    @property
    def count(self) -> int:
        """How many cascades there are.
        Default: 4. Range: 1 to 4.
        """
    @property
    def shadow_distance(self) -> float:
        """How far from the eye shadows fall.
        Unit: world units (the default is in metres). Default: 100.0. At least 0.001.
        """
    @property
    def caster_distance(self) -> float:
        """How far toward the sun, beyond a cascade, things still cast into it.
        Unit: world units (the default is in metres). Default: 200.0. At least 0.
        """
    @property
    def split_bias(self) -> float:
        """The spacing of a perspective view's splits: 0 is even, 1 makes each a quarter of the next.
        Default: 0.8. Range: 0 to 1.
        """
    @property
    def map_size(self) -> int:
        """The width and height of each shadow map.
        Unit: pixels. Default: 2048. Range: 16 to 16384.
        """
    @staticmethod
    def for_space(space: Space | None = None, *, scalar: _Scalar = "f32") -> CascadeSettings:
        """The defaults for a host's space: lengths are in its unit."""

class Cascades(NamedTuple):
    """Up to four shadow cascades. A point uses the first whose split is beyond its distance from the eye."""
    count: int  # type: ignore[assignment]
    """How many are in use. The other entries are zero."""
    matrices: tuple[NDArray[np.float32], ...]
    """From the world to each shadow map's clip space, in the view's conventions."""
    splits: tuple[float, ...]
    """The radial distance from the eye at which each ends."""
    texel_sizes: tuple[float, ...]
    """The size of each map's texel in the world, to scale a bias by."""

class Cell(NamedTuple):
    """A square of a grid whose cell (0, 0) has its least corner on the origin."""
    column: int
    """The index along X."""
    row: int
    """The index along the other level axis: Z, or Y where Z is up."""

@final
class Confiner:
    """The last stage of a frame: it keeps any camera in bounds and its near plane out of walls.

    It sweeps from the camera's anchor to its eye. Where bounds and a wall disagree, the wall wins.

    A confiner with no history.

    Any field of `ConfinerSettings` may be given by keyword.

    space
        The host's coordinate system.

    up_axis
        The world axis that points up.
        Default: y.

    handedness
        Whether the world's axes follow the right-hand rule.
        Default: right.

    units_per_meter
        How many world units make a metre: 100 for centimetres. It scales default lengths only.
        Default: 1.0. Range: 0.001 to 1000.

    recovery_half_life
        The half-life of easing back out after a collision. Pulling in is instant.
        Unit: seconds. Default: 0.1155245. Range: 0 to 100.

    smoothing
        The shape of that easing.
        Default: exponential.

    max_probe_radius
        The largest probe. A near plane too wide for it is drawn in, and one beyond it meets no walls.
        Unit: world units (the default is in metres). Default: 1.0. At least 0.

    bounds
        The box that the eye stays inside.

    has_bounds
        Whether the box from `bounds_min` to `bounds_max` applies.
        Default: false.

    bounds_min
        The box's lowest corner, in the world.
        Unit: world units (the default is in metres). Default: (-100.0, -100.0, -100.0).

    bounds_max
        The box's highest corner, in the world.
        Unit: world units (the default is in metres). Default: (100.0, 100.0, 100.0).
    """
    def __copy__(self) -> Self: ...
    @property
    def scalar(self) -> _Scalar:
        """The number type that this computes in."""
    def __new__(
        cls,
        settings: ConfinerSettings | None = None,
        *,
        scalar: _Scalar = "f32",
        space: Space = ...,
        up_axis: Literal["y", "z"] = ...,
        handedness: Literal["right", "left"] = ...,
        units_per_meter: float = ...,
        recovery_half_life: float = ...,
        smoothing: Literal["exponential", "spring"] = ...,
        max_probe_radius: float = ...,
        bounds: BoxBounds = ...,
        has_bounds: bool = ...,
        bounds_min: _Numbers = ...,
        bounds_max: _Numbers = ...,
    ) -> Self: ...
    def update(
        self,
        camera: Camera,
        dt: float,
        obstacles: _World | None = None,
    ) -> Camera:
        """The camera, moved only if it must be or is still easing back, after `dt` more seconds.

        `obstacles` must leave out the followed body.
        """
    @property
    def settings(self) -> ConfinerSettings:
        """The settings in use."""
    def set_settings(
        self,
        settings: ConfinerSettings | None = None,
        *,
        space: Space = ...,
        up_axis: Literal["y", "z"] = ...,
        handedness: Literal["right", "left"] = ...,
        units_per_meter: float = ...,
        recovery_half_life: float = ...,
        smoothing: Literal["exponential", "spring"] = ...,
        max_probe_radius: float = ...,
        bounds: BoxBounds = ...,
        has_bounds: bool = ...,
        bounds_min: _Numbers = ...,
        bounds_max: _Numbers = ...,
    ) -> None:
        """Changes the settings. The motion carries on.

        Any field of `ConfinerSettings` may be given by keyword.
        """
    def cut(self) -> None:
        """Drops the history, so that the next update takes all the room there is."""
    def rebase(self, shift: _Numbers) -> None:
        """Moves the bounds with an origin that added `shift` to every position."""
    def is_settled(self) -> bool:
        """Whether it has stopped easing out."""
    def simulate(
        self,
        cameras: Trace | Sequence[Trace | Camera | Camera2d],
        *,
        viewport: ArrayLike | None = None,
        obstacles: _World | None = None,
        **inputs: Any,
    ) -> Trace:
        """The cameras of a whole run after this stage, as a `Trace`. It is left as it was.

        `cameras` is a trace, or a list of them for a director. A method's name is a keyword, with its
        arguments by the second: `add_trauma={2.5: 0.7}`.
        """

@final
class ConfinerSettings:
    """The tuning of a `Confiner`.

    space
        The host's coordinate system.

    up_axis
        The world axis that points up.
        Default: y.

    handedness
        Whether the world's axes follow the right-hand rule.
        Default: right.

    units_per_meter
        How many world units make a metre: 100 for centimetres. It scales default lengths only.
        Default: 1.0. Range: 0.001 to 1000.

    recovery_half_life
        The half-life of easing back out after a collision. Pulling in is instant.
        Unit: seconds. Default: 0.1155245. Range: 0 to 100.

    smoothing
        The shape of that easing.
        Default: exponential.

    max_probe_radius
        The largest probe. A near plane too wide for it is drawn in, and one beyond it meets no walls.
        Unit: world units (the default is in metres). Default: 1.0. At least 0.

    bounds
        The box that the eye stays inside.

    has_bounds
        Whether the box from `bounds_min` to `bounds_max` applies.
        Default: false.

    bounds_min
        The box's lowest corner, in the world.
        Unit: world units (the default is in metres). Default: (-100.0, -100.0, -100.0).

    bounds_max
        The box's highest corner, in the world.
        Unit: world units (the default is in metres). Default: (100.0, 100.0, 100.0).
    """
    def __new__(
        cls,
        *,
        space: Space = ...,
        up_axis: Literal["y", "z"] = ...,
        handedness: Literal["right", "left"] = ...,
        units_per_meter: float = ...,
        recovery_half_life: float = ...,
        smoothing: Literal["exponential", "spring"] = ...,
        max_probe_radius: float = ...,
        bounds: BoxBounds = ...,
        has_bounds: bool = ...,
        bounds_min: _Numbers = ...,
        bounds_max: _Numbers = ...,
    ) -> Self: ...
    def __getnewargs_ex__(self) -> tuple[tuple[()], dict[str, Any]]: ...
    def replace(
        self,
        *,
        space: Space = ...,
        up_axis: Literal["y", "z"] = ...,
        handedness: Literal["right", "left"] = ...,
        units_per_meter: float = ...,
        recovery_half_life: float = ...,
        smoothing: Literal["exponential", "spring"] = ...,
        max_probe_radius: float = ...,
        bounds: BoxBounds = ...,
        has_bounds: bool = ...,
        bounds_min: _Numbers = ...,
        bounds_max: _Numbers = ...,
    ) -> Self:
        """A copy with these fields changed."""
    @property
    def space(self) -> Space:
        """The host's coordinate system."""
    @property
    def up_axis(self) -> Literal["y", "z"]:
        """The world axis that points up.
        Default: y.
        """
    @property
    def handedness(self) -> Literal["right", "left"]:
        """Whether the world's axes follow the right-hand rule.
        Default: right.
        """
    @property
    def units_per_meter(self) -> float:
        """How many world units make a metre: 100 for centimetres. It scales default lengths only.
        Default: 1.0. Range: 0.001 to 1000.
        """
    @property
    def recovery_half_life(self) -> float:
        """The half-life of easing back out after a collision. Pulling in is instant.
        Unit: seconds. Default: 0.1155245. Range: 0 to 100.
        """
    @property
    def smoothing(self) -> Literal["exponential", "spring"]:
        """The shape of that easing.
        Default: exponential.
        """
    @property
    def max_probe_radius(self) -> float:
        """The largest probe. A near plane too wide for it is drawn in, and one beyond it meets no walls.
        Unit: world units (the default is in metres). Default: 1.0. At least 0.
        """
    @property
    def bounds(self) -> BoxBounds:
        """The box that the eye stays inside."""
    @property
    def has_bounds(self) -> bool:
        """Whether the box from `bounds_min` to `bounds_max` applies.
        Default: false.
        """
    @property
    def bounds_min(self) -> tuple[float, float, float]:
        """The box's lowest corner, in the world.
        Unit: world units (the default is in metres). Default: (-100.0, -100.0, -100.0).
        """
    @property
    def bounds_max(self) -> tuple[float, float, float]:
        """The box's highest corner, in the world.
        Unit: world units (the default is in metres). Default: (100.0, 100.0, 100.0).
        """
    @staticmethod
    def for_space(space: Space | None = None, *, scalar: _Scalar = "f32") -> ConfinerSettings:
        """The defaults for a host's space: lengths are in its unit."""

@final
class Damper:
    """The rigs' smoothing, for a number of your own.

    A damper that halves a gap every `half_life` seconds, up to 100. 0 is instant.
    """
    def __copy__(self) -> Self: ...
    @property
    def scalar(self) -> _Scalar:
        """The number type that this computes in."""
    def __new__(cls, half_life: float, *, scalar: _Scalar = "f32") -> Self: ...
    @staticmethod
    def spring(half_life: float, *, scalar: _Scalar = "f32") -> Damper:
        """A critically damped spring that, from rest, halves a gap in `half_life` seconds."""
    def update(self, goal: float, dt: float) -> float:
        """The smoothed number after `dt` more seconds. The first update starts on the goal."""
    def cut(self) -> None:
        """Drops the history, so that the next update starts on its goal."""
    def warp(self, shift: float) -> None:
        """Carries the history along with a goal that jumped by `shift`."""
    def is_settled(self) -> bool:
        """Whether the number has reached its goal."""

@final
class Director:
    """Shows the best of up to 16 cameras, and blends when that changes.

    It owns no rigs. A camera is known by its place in the list that each update takes.

    A director whose cameras are all active with priority 0, so that the first is the best.

    Any field of `DirectorSettings` may be given by keyword.

    blend
        The blend between any two cameras that have none of their own.

    blend_seconds
        How long it takes. 0 is a cut.
        Unit: seconds. Default: 1.0. Range: 0 to 100.

    easing
        Its pace. A blend that interrupts another is always a sine, so that the velocity carries on.
        Default: sine.

    path
        The way that the eye takes.
        Default: arc.

    activation_delay
        How long a camera must stay the best before it goes live.
        Unit: seconds. Default: 0.0. Range: 0 to 100.

    min_hold
        How long a camera stays live before another may take over.
        Unit: seconds. Default: 0.0. Range: 0 to 100.
    """
    def __copy__(self) -> Self: ...
    @property
    def scalar(self) -> _Scalar:
        """The number type that this computes in."""
    def __new__(
        cls,
        settings: DirectorSettings | None = None,
        *,
        scalar: _Scalar = "f32",
        blend: Blend = ...,
        blend_seconds: float = ...,
        easing: Literal["sine", "linear", "in", "out"] = ...,
        path: Literal["arc", "straight"] = ...,
        activation_delay: float = ...,
        min_hold: float = ...,
    ) -> Self: ...
    def update(self, cameras: Iterable[Camera], dt: float) -> Camera:
        """The camera to show after `dt` more seconds. Update every rig first: both ends stay live."""
    def update_2d(self, cameras: Iterable[Camera2d], dt: float) -> Camera2d:
        """`update` for 2D cameras."""
    def activate(self, camera: int) -> None:
        """Lets a camera be chosen, and makes it win any tie of priority."""
    def deactivate(self, camera: int) -> None:
        """Keeps a camera from being chosen until it is activated. With none active, the live one stays."""
    def set_priority(self, camera: int, priority: int) -> None:
        """Sets a camera's priority. The highest goes live."""
    def set_blend(
        self,
        source: int | None,
        destination: int | None,
        blend: Blend | None = None,
        *,
        blend_seconds: float = ...,
        easing: Literal["sine", "linear", "in", "out"] = ...,
        path: Literal["arc", "straight"] = ...,
    ) -> None:
        """Gives a pair of cameras a blend of its own; none stands for any camera. Up to 16 pairs.

        The exact pair wins, then the one that names the destination, then the source.

        Any field of `Blend` may be given by keyword.
        """
    @property
    def live(self) -> int | None:
        """The camera that is shown, or being blended to. None before the first update."""
    @property
    def blend_weight(self) -> float | None:
        """How far the running blend has gone, from 0 to 1. None if there is no blend."""
    @property
    def events(self) -> DirectorEvents:
        """What happened in the last update."""
    @property
    def settings(self) -> DirectorSettings:
        """The settings in use."""
    def set_settings(
        self,
        settings: DirectorSettings | None = None,
        *,
        blend: Blend = ...,
        blend_seconds: float = ...,
        easing: Literal["sine", "linear", "in", "out"] = ...,
        path: Literal["arc", "straight"] = ...,
        activation_delay: float = ...,
        min_hold: float = ...,
    ) -> None:
        """Changes the settings. A running blend carries on as it was.

        Any field of `DirectorSettings` may be given by keyword.
        """
    def cut(self) -> None:
        """Makes the next update cut to the best camera, with no blend, delay or hold."""
    def rebase(self, shift: _Numbers) -> None:
        """Follows a teleport or a move of the origin that added `shift` to every camera. 2D uses x and y."""
    def is_settled(self) -> bool:
        """Whether no blend is running and no camera is waiting."""
    def simulate(
        self,
        cameras: Trace | Sequence[Trace | Camera | Camera2d],
        *,
        viewport: ArrayLike | None = None,
        obstacles: _World | None = None,
        **inputs: Any,
    ) -> Trace:
        """The cameras of a whole run after this stage, as a `Trace`. It is left as it was.

        `cameras` is a trace, or a list of them for a director. A method's name is a keyword, with its
        arguments by the second: `add_trauma={2.5: 0.7}`.
        """

class DirectorEvents(NamedTuple):
    """What happened in the last update."""
    started: bool
    """Whether a blend started."""
    finished: bool
    """Whether a blend reached its end."""
    cut: bool
    """Whether the view jumped, so that what depends on the last frame should be dropped."""

@final
class DirectorSettings:
    """The tuning of a `Director`.

    blend
        The blend between any two cameras that have none of their own.

    blend_seconds
        How long it takes. 0 is a cut.
        Unit: seconds. Default: 1.0. Range: 0 to 100.

    easing
        Its pace. A blend that interrupts another is always a sine, so that the velocity carries on.
        Default: sine.

    path
        The way that the eye takes.
        Default: arc.

    activation_delay
        How long a camera must stay the best before it goes live.
        Unit: seconds. Default: 0.0. Range: 0 to 100.

    min_hold
        How long a camera stays live before another may take over.
        Unit: seconds. Default: 0.0. Range: 0 to 100.
    """
    def __new__(
        cls,
        *,
        blend: Blend = ...,
        blend_seconds: float = ...,
        easing: Literal["sine", "linear", "in", "out"] = ...,
        path: Literal["arc", "straight"] = ...,
        activation_delay: float = ...,
        min_hold: float = ...,
    ) -> Self: ...
    def __getnewargs_ex__(self) -> tuple[tuple[()], dict[str, Any]]: ...
    def replace(
        self,
        *,
        blend: Blend = ...,
        blend_seconds: float = ...,
        easing: Literal["sine", "linear", "in", "out"] = ...,
        path: Literal["arc", "straight"] = ...,
        activation_delay: float = ...,
        min_hold: float = ...,
    ) -> Self:
        """A copy with these fields changed."""
    @property
    def blend(self) -> Blend:
        """The blend between any two cameras that have none of their own."""
    @property
    def blend_seconds(self) -> float:
        """How long it takes. 0 is a cut.
        Unit: seconds. Default: 1.0. Range: 0 to 100.
        """
    @property
    def easing(self) -> Literal["sine", "linear", "in", "out"]:
        """Its pace. A blend that interrupts another is always a sine, so that the velocity carries on.
        Default: sine.
        """
    @property
    def path(self) -> Literal["arc", "straight"]:
        """The way that the eye takes.
        Default: arc.
        """
    @property
    def activation_delay(self) -> float:
        """How long a camera must stay the best before it goes live.
        Unit: seconds. Default: 0.0. Range: 0 to 100.
        """
    @property
    def min_hold(self) -> float:
        """How long a camera stays live before another may take over.
        Unit: seconds. Default: 0.0. Range: 0 to 100.
        """

class Divider(NamedTuple):
    """The line between two players' parts of the screen."""
    point: tuple[float, float]
    """A pixel on it."""
    normal: tuple[float, float]
    """Its normal on screen, with length 1. It points into the second player's part."""
    gap: float
    """How many pixels apart the two cameras are. At 0 they are merged: draw one picture, and no line."""

@final
class FirstPerson:
    """A first-person camera. It is never behind the feet; only its height is eased.

    A rig with no history: its first update starts at rest.

    Any field of `FirstPersonSettings` may be given by keyword.

    space
        The host's coordinate system.

    up_axis
        The world axis that points up.
        Default: y.

    handedness
        Whether the world's axes follow the right-hand rule.
        Default: right.

    units_per_meter
        How many world units make a metre: 100 for centimetres. It scales default lengths only.
        Default: 1.0. Range: 0.001 to 1000.

    eye_height
        The eye's height above the feet when standing.
        Unit: world units (the default is in metres). Default: 1.65.

    crouch_height
        The eye's height above the feet when crouching.
        Unit: world units (the default is in metres). Default: 1.0.

    half_life
        The half-life of crouching, zooming and recovering from recoil.
        Unit: seconds. Default: 0.08. Range: 0 to 100.

    step_half_life
        The half-life of following the feet up and down steps.
        Unit: seconds. Default: 0.05. Range: 0 to 100.

    max_step
        The most that the eye trails the feet in height, as in a fall.
        Unit: world units (the default is in metres). Default: 0.3. At least 0.

    smoothing
        The shape of the rig's smoothing.
        Default: exponential.

    bob
        How far the head sways sideways and dips at a brisk walk. Some players feel sick with any.
        Unit: world units (the default is in metres). Default: (0.0, 0.0). At least 0.

    stride
        The ground covered by one left and one right step.
        Unit: world units (the default is in metres). Default: 3.0. At least 0.01.

    min_pitch
        The lowest pitch: how far the camera may look down.
        Unit: degrees. Default: -89.0. Range: -90 to 90.

    max_pitch
        The highest pitch: how far the camera may look up.
        Unit: degrees. Default: 89.0. Range: -90 to 90.

    look
        How the player turns the camera. Turning slows as the view zooms in.

    mouse_sensitivity
        The turn for mouse movement across and down.
        Unit: degrees per pixel. Default: (0.5, 0.5). Range: 0 to 90.

    invert_mouse_y
        Whether moving the mouse down looks up.
        Default: false.

    stick_speed
        The turn with the stick fully across and fully up.
        Unit: degrees per second. Default: (180.0, 180.0). Range: 0 to 3600.

    stick_dead_zone
        The share of the stick's travel, about its centre, that does nothing.
        Default: 0.15. Range: 0 to 0.95.

    stick_ramp
        How long a pushed stick takes to reach its speed.
        Unit: seconds. Default: 0.0. Range: 0 to 10.

    invert_stick_x
        Whether pushing the stick right turns left.
        Default: false.

    invert_stick_y
        Whether pushing the stick up looks down.
        Default: false.

    turn_half_life
        The half-life of an eased turn. The player's own turning is never smoothed.
        Unit: seconds. Default: 0.15. Range: 0 to 100.

    lens
        The lens.

    projection
        How depth affects size on screen.
        Default: perspective.

    fov_degrees
        The vertical field of view of a perspective lens.
        Unit: degrees. Default: 60.0. Range: 0.1 to 179.

    ortho_size
        Half the height of an orthographic view.
        Unit: world units (the default is in metres). Default: 5.0. At least 0.0001.

    near
        The distance to the near plane. An orthographic one may be zero or negative.
        Unit: world units (the default is in metres). Default: 0.1.

    far
        The distance to the far plane.
        Unit: world units (the default is in metres). Default: 1000.0.

    shift
        How far the view is off centre, right and up, in view widths and heights.
        Default: (0.0, 0.0). Range: -8 to 8.

    aspect
        The width over the height of what is seen. Unset, it is the viewport's.
        Default: unset. Range: 0.05 to 100.
    """
    def __copy__(self) -> Self: ...
    @property
    def scalar(self) -> _Scalar:
        """The number type that this computes in."""
    def __new__(
        cls,
        settings: FirstPersonSettings | None = None,
        *,
        scalar: _Scalar = "f32",
        space: Space = ...,
        up_axis: Literal["y", "z"] = ...,
        handedness: Literal["right", "left"] = ...,
        units_per_meter: float = ...,
        eye_height: float = ...,
        crouch_height: float = ...,
        half_life: float = ...,
        step_half_life: float = ...,
        max_step: float = ...,
        smoothing: Literal["exponential", "spring"] = ...,
        bob: _Numbers | float = ...,
        stride: float = ...,
        min_pitch: float = ...,
        max_pitch: float = ...,
        look: LookSettings = ...,
        mouse_sensitivity: _Numbers | float = ...,
        invert_mouse_y: bool = ...,
        stick_speed: _Numbers | float = ...,
        stick_dead_zone: float = ...,
        stick_ramp: float = ...,
        invert_stick_x: bool = ...,
        invert_stick_y: bool = ...,
        turn_half_life: float = ...,
        lens: Lens = ...,
        projection: Literal["perspective", "orthographic"] = ...,
        fov_degrees: float = ...,
        ortho_size: float = ...,
        near: float = ...,
        far: float = ...,
        shift: _Numbers = ...,
        aspect: float | None = ...,
    ) -> Self: ...
    def update(self, target: _Numbers, dt: float) -> Camera:
        """The camera above `target`, the character's feet, after `dt` more seconds."""
    def look(self, dx: float, dy: float) -> None:
        """Turns by a mouse movement in pixels: x right, y down."""
    def stick(self, x: float, y: float, dt: float) -> None:
        """Turns by a stick held for `dt` seconds: x right, y up, each from -1 to 1."""
    def set_angles(self, yaw: float, pitch: float) -> None:
        """Sets yaw and pitch at once, in degrees."""
    def turn_to(self, yaw: float, pitch: float) -> None:
        """Eases to a yaw and a pitch in degrees, the short way round, unless the player turns."""
    def set_crouching(self, crouching: bool) -> None:
        """Eases down to the crouching height, or back up."""
    def set_zoom(self, zoom: float) -> None:
        """Eases to a magnification from 0.1 to 100. The mouse then moves the picture as far as before."""
    def recoil(self, yaw: float, pitch: float) -> None:
        """Kicks the view by these degrees. It eases back, and the aim stays where it was."""
    @property
    def yaw(self) -> float:
        """The aim's yaw in degrees, without recoil. Positive is left."""
    @property
    def pitch(self) -> float:
        """The aim's pitch in degrees, without recoil. Negative looks down."""
    @property
    def forward(self) -> tuple[float, float, float]:
        """The level direction ahead, to steer the character by."""
    @property
    def right(self) -> tuple[float, float, float]:
        """The level direction to the right, to steer the character by."""
    @property
    def settings(self) -> FirstPersonSettings:
        """The settings in use."""
    def set_settings(
        self,
        settings: FirstPersonSettings | None = None,
        *,
        space: Space = ...,
        up_axis: Literal["y", "z"] = ...,
        handedness: Literal["right", "left"] = ...,
        units_per_meter: float = ...,
        eye_height: float = ...,
        crouch_height: float = ...,
        half_life: float = ...,
        step_half_life: float = ...,
        max_step: float = ...,
        smoothing: Literal["exponential", "spring"] = ...,
        bob: _Numbers | float = ...,
        stride: float = ...,
        min_pitch: float = ...,
        max_pitch: float = ...,
        look: LookSettings = ...,
        mouse_sensitivity: _Numbers | float = ...,
        invert_mouse_y: bool = ...,
        stick_speed: _Numbers | float = ...,
        stick_dead_zone: float = ...,
        stick_ramp: float = ...,
        invert_stick_x: bool = ...,
        invert_stick_y: bool = ...,
        turn_half_life: float = ...,
        lens: Lens = ...,
        projection: Literal["perspective", "orthographic"] = ...,
        fov_degrees: float = ...,
        ortho_size: float = ...,
        near: float = ...,
        far: float = ...,
        shift: _Numbers = ...,
        aspect: float | None = ...,
    ) -> None:
        """Changes the settings. The motion carries on.

        Any field of `FirstPersonSettings` may be given by keyword.
        """
    def cut(self) -> None:
        """Drops the history, so that the next update starts at rest."""
    def warp(self, shift: _Numbers) -> None:
        """Carries the history along with a subject that teleported by `shift`."""
    def is_settled(self) -> bool:
        """Whether more updates with the same input would give the same camera."""
    def rebase(self, shift: _Numbers) -> None:
        """Follows a move of the world's origin that added `shift` to every position."""
    def simulate(
        self,
        run: Run | ArrayLike,
        targets: ArrayLike | None = None,
        *,
        viewport: ArrayLike | None = None,
        obstacles: _World | None = None,
        **inputs: Any,
    ) -> Trace:
        """The cameras for a whole run, as a `Trace`. This rig is left as it was.

        `run` is a `Run`, or an array of times with `targets` and any input by keyword. Any other method's
        name is a keyword too, with its arguments by the second: `set_settings={2.5: {"near": 1}}`.
        """

@final
class FirstPersonSettings:
    """The tuning of a `FirstPerson` camera.

    space
        The host's coordinate system.

    up_axis
        The world axis that points up.
        Default: y.

    handedness
        Whether the world's axes follow the right-hand rule.
        Default: right.

    units_per_meter
        How many world units make a metre: 100 for centimetres. It scales default lengths only.
        Default: 1.0. Range: 0.001 to 1000.

    eye_height
        The eye's height above the feet when standing.
        Unit: world units (the default is in metres). Default: 1.65.

    crouch_height
        The eye's height above the feet when crouching.
        Unit: world units (the default is in metres). Default: 1.0.

    half_life
        The half-life of crouching, zooming and recovering from recoil.
        Unit: seconds. Default: 0.08. Range: 0 to 100.

    step_half_life
        The half-life of following the feet up and down steps.
        Unit: seconds. Default: 0.05. Range: 0 to 100.

    max_step
        The most that the eye trails the feet in height, as in a fall.
        Unit: world units (the default is in metres). Default: 0.3. At least 0.

    smoothing
        The shape of the rig's smoothing.
        Default: exponential.

    bob
        How far the head sways sideways and dips at a brisk walk. Some players feel sick with any.
        Unit: world units (the default is in metres). Default: (0.0, 0.0). At least 0.

    stride
        The ground covered by one left and one right step.
        Unit: world units (the default is in metres). Default: 3.0. At least 0.01.

    min_pitch
        The lowest pitch: how far the camera may look down.
        Unit: degrees. Default: -89.0. Range: -90 to 90.

    max_pitch
        The highest pitch: how far the camera may look up.
        Unit: degrees. Default: 89.0. Range: -90 to 90.

    look
        How the player turns the camera. Turning slows as the view zooms in.

    mouse_sensitivity
        The turn for mouse movement across and down.
        Unit: degrees per pixel. Default: (0.5, 0.5). Range: 0 to 90.

    invert_mouse_y
        Whether moving the mouse down looks up.
        Default: false.

    stick_speed
        The turn with the stick fully across and fully up.
        Unit: degrees per second. Default: (180.0, 180.0). Range: 0 to 3600.

    stick_dead_zone
        The share of the stick's travel, about its centre, that does nothing.
        Default: 0.15. Range: 0 to 0.95.

    stick_ramp
        How long a pushed stick takes to reach its speed.
        Unit: seconds. Default: 0.0. Range: 0 to 10.

    invert_stick_x
        Whether pushing the stick right turns left.
        Default: false.

    invert_stick_y
        Whether pushing the stick up looks down.
        Default: false.

    turn_half_life
        The half-life of an eased turn. The player's own turning is never smoothed.
        Unit: seconds. Default: 0.15. Range: 0 to 100.

    lens
        The lens.

    projection
        How depth affects size on screen.
        Default: perspective.

    fov_degrees
        The vertical field of view of a perspective lens.
        Unit: degrees. Default: 60.0. Range: 0.1 to 179.

    ortho_size
        Half the height of an orthographic view.
        Unit: world units (the default is in metres). Default: 5.0. At least 0.0001.

    near
        The distance to the near plane. An orthographic one may be zero or negative.
        Unit: world units (the default is in metres). Default: 0.1.

    far
        The distance to the far plane.
        Unit: world units (the default is in metres). Default: 1000.0.

    shift
        How far the view is off centre, right and up, in view widths and heights.
        Default: (0.0, 0.0). Range: -8 to 8.

    aspect
        The width over the height of what is seen. Unset, it is the viewport's.
        Default: unset. Range: 0.05 to 100.
    """
    def __new__(
        cls,
        *,
        space: Space = ...,
        up_axis: Literal["y", "z"] = ...,
        handedness: Literal["right", "left"] = ...,
        units_per_meter: float = ...,
        eye_height: float = ...,
        crouch_height: float = ...,
        half_life: float = ...,
        step_half_life: float = ...,
        max_step: float = ...,
        smoothing: Literal["exponential", "spring"] = ...,
        bob: _Numbers | float = ...,
        stride: float = ...,
        min_pitch: float = ...,
        max_pitch: float = ...,
        look: LookSettings = ...,
        mouse_sensitivity: _Numbers | float = ...,
        invert_mouse_y: bool = ...,
        stick_speed: _Numbers | float = ...,
        stick_dead_zone: float = ...,
        stick_ramp: float = ...,
        invert_stick_x: bool = ...,
        invert_stick_y: bool = ...,
        turn_half_life: float = ...,
        lens: Lens = ...,
        projection: Literal["perspective", "orthographic"] = ...,
        fov_degrees: float = ...,
        ortho_size: float = ...,
        near: float = ...,
        far: float = ...,
        shift: _Numbers = ...,
        aspect: float | None = ...,
    ) -> Self: ...
    def __getnewargs_ex__(self) -> tuple[tuple[()], dict[str, Any]]: ...
    def replace(
        self,
        *,
        space: Space = ...,
        up_axis: Literal["y", "z"] = ...,
        handedness: Literal["right", "left"] = ...,
        units_per_meter: float = ...,
        eye_height: float = ...,
        crouch_height: float = ...,
        half_life: float = ...,
        step_half_life: float = ...,
        max_step: float = ...,
        smoothing: Literal["exponential", "spring"] = ...,
        bob: _Numbers | float = ...,
        stride: float = ...,
        min_pitch: float = ...,
        max_pitch: float = ...,
        look: LookSettings = ...,
        mouse_sensitivity: _Numbers | float = ...,
        invert_mouse_y: bool = ...,
        stick_speed: _Numbers | float = ...,
        stick_dead_zone: float = ...,
        stick_ramp: float = ...,
        invert_stick_x: bool = ...,
        invert_stick_y: bool = ...,
        turn_half_life: float = ...,
        lens: Lens = ...,
        projection: Literal["perspective", "orthographic"] = ...,
        fov_degrees: float = ...,
        ortho_size: float = ...,
        near: float = ...,
        far: float = ...,
        shift: _Numbers = ...,
        aspect: float | None = ...,
    ) -> Self:
        """A copy with these fields changed."""
    @property
    def space(self) -> Space:
        """The host's coordinate system."""
    @property
    def up_axis(self) -> Literal["y", "z"]:
        """The world axis that points up.
        Default: y.
        """
    @property
    def handedness(self) -> Literal["right", "left"]:
        """Whether the world's axes follow the right-hand rule.
        Default: right.
        """
    @property
    def units_per_meter(self) -> float:
        """How many world units make a metre: 100 for centimetres. It scales default lengths only.
        Default: 1.0. Range: 0.001 to 1000.
        """
    @property
    def eye_height(self) -> float:
        """The eye's height above the feet when standing.
        Unit: world units (the default is in metres). Default: 1.65.
        """
    @property
    def crouch_height(self) -> float:
        """The eye's height above the feet when crouching.
        Unit: world units (the default is in metres). Default: 1.0.
        """
    @property
    def half_life(self) -> float:
        """The half-life of crouching, zooming and recovering from recoil.
        Unit: seconds. Default: 0.08. Range: 0 to 100.
        """
    @property
    def step_half_life(self) -> float:
        """The half-life of following the feet up and down steps.
        Unit: seconds. Default: 0.05. Range: 0 to 100.
        """
    @property
    def max_step(self) -> float:
        """The most that the eye trails the feet in height, as in a fall.
        Unit: world units (the default is in metres). Default: 0.3. At least 0.
        """
    @property
    def smoothing(self) -> Literal["exponential", "spring"]:
        """The shape of the rig's smoothing.
        Default: exponential.
        """
    @property
    def bob(self) -> tuple[float, float]:
        """How far the head sways sideways and dips at a brisk walk. Some players feel sick with any.
        Unit: world units (the default is in metres). Default: (0.0, 0.0). At least 0.
        """
    @property
    def stride(self) -> float:
        """The ground covered by one left and one right step.
        Unit: world units (the default is in metres). Default: 3.0. At least 0.01.
        """
    @property
    def min_pitch(self) -> float:
        """The lowest pitch: how far the camera may look down.
        Unit: degrees. Default: -89.0. Range: -90 to 90.
        """
    @property
    def max_pitch(self) -> float:
        """The highest pitch: how far the camera may look up.
        Unit: degrees. Default: 89.0. Range: -90 to 90.
        """
    @property
    def look(self) -> LookSettings:
        """How the player turns the camera. Turning slows as the view zooms in."""
    @property
    def mouse_sensitivity(self) -> tuple[float, float]:
        """The turn for mouse movement across and down.
        Unit: degrees per pixel. Default: (0.5, 0.5). Range: 0 to 90.
        """
    @property
    def invert_mouse_y(self) -> bool:
        """Whether moving the mouse down looks up.
        Default: false.
        """
    @property
    def stick_speed(self) -> tuple[float, float]:
        """The turn with the stick fully across and fully up.
        Unit: degrees per second. Default: (180.0, 180.0). Range: 0 to 3600.
        """
    @property
    def stick_dead_zone(self) -> float:
        """The share of the stick's travel, about its centre, that does nothing.
        Default: 0.15. Range: 0 to 0.95.
        """
    @property
    def stick_ramp(self) -> float:
        """How long a pushed stick takes to reach its speed.
        Unit: seconds. Default: 0.0. Range: 0 to 10.
        """
    @property
    def invert_stick_x(self) -> bool:
        """Whether pushing the stick right turns left.
        Default: false.
        """
    @property
    def invert_stick_y(self) -> bool:
        """Whether pushing the stick up looks down.
        Default: false.
        """
    @property
    def turn_half_life(self) -> float:
        """The half-life of an eased turn. The player's own turning is never smoothed.
        Unit: seconds. Default: 0.15. Range: 0 to 100.
        """
    @property
    def lens(self) -> Lens:
        """The lens."""
    @property
    def projection(self) -> Literal["perspective", "orthographic"]:
        """How depth affects size on screen.
        Default: perspective.
        """
    @property
    def fov_degrees(self) -> float:
        """The vertical field of view of a perspective lens.
        Unit: degrees. Default: 60.0. Range: 0.1 to 179.
        """
    @property
    def ortho_size(self) -> float:
        """Half the height of an orthographic view.
        Unit: world units (the default is in metres). Default: 5.0. At least 0.0001.
        """
    @property
    def near(self) -> float:
        """The distance to the near plane. An orthographic one may be zero or negative.
        Unit: world units (the default is in metres). Default: 0.1.
        """
    @property
    def far(self) -> float:
        """The distance to the far plane.
        Unit: world units (the default is in metres). Default: 1000.0.
        """
    @property
    def shift(self) -> tuple[float, float]:
        """How far the view is off centre, right and up, in view widths and heights.
        Default: (0.0, 0.0). Range: -8 to 8.
        """
    @property
    def aspect(self) -> float | None:
        """The width over the height of what is seen. Unset, it is the viewport's.
        Default: unset. Range: 0.05 to 100.
        """
    @staticmethod
    def for_space(space: Space | None = None, *, scalar: _Scalar = "f32") -> FirstPersonSettings:
        """The defaults for a host's space: lengths are in its unit."""

class Fit(NamedTuple):
    """Content centred in a view: a point `p` lands on `axis_scale * p + translation`."""
    scale: float
    """The uniform scale. When stretching, the lesser of the two."""
    translation: tuple[float, float]
    """What is added after scaling."""
    letterbox: Rect
    """The part of the view that the content covers. The rest is bars."""
    axis_scale: tuple[float, float]
    """The scale of each axis. They differ only when stretching."""

@final
class Follow:
    """A third-person camera: it trails a target on an arm that walls push in.

    Following is smoothed, looking is immediate, and collision comes last.

    A rig with no history: its first update starts at rest.

    Any field of `FollowSettings` may be given by keyword.

    space
        The host's coordinate system.

    up_axis
        The world axis that points up.
        Default: y.

    handedness
        Whether the world's axes follow the right-hand rule.
        Default: right.

    units_per_meter
        How many world units make a metre: 100 for centimetres. It scales default lengths only.
        Default: 1.0. Range: 0.001 to 1000.

    offset
        The pivot's place from the target, as (right, up, back) in every space. It turns with yaw.
        Unit: world units (the default is in metres). Default: (0.5, 1.6, 0.0).

    arm_length
        The distance from pivot to eye when nothing is in the way.
        Unit: world units (the default is in metres). Default: 4.8. At least 0.

    half_life
        The half-life of following. A steady target leads by 1.44 times its travel in this time.
        Unit: seconds. Default: 0.1155245. Range: 0 to 100.

    half_life_scale
        Scales that half-life along the camera's level right, up and back.
        Default: (1.0, 1.0, 1.0). Range: 0 to 10.

    chest_height
        The height above the target of a point that is always clear of walls. Sweeps start there.
        Unit: world units (the default is in metres). Default: 1.5.

    margin
        How far short of an obstacle the probe stops.
        Unit: world units (the default is in metres). Default: 0.5. At least 0.

    probe_radius
        The radius of the swept sphere; 0 is a ray. Unset, it holds the near plane up to 32:9.
        Unit: world units (the default is in metres). Default: unset. At least 0.

    recovery_half_life
        The half-life of easing back out after a collision. Pulling in is instant.
        Unit: seconds. Default: 0.1155245. Range: 0 to 100.

    recovery_hold
        How long the arm waits before easing out, so that a fence does not pump it.
        Unit: seconds. Default: 0.0. Range: 0 to 100.

    fade_distance
        The arm length below which `fade` starts to rise.
        Unit: world units (the default is in metres). Default: 1.2. At least 0.001.

    stance_half_life
        The half-life of a change of shoulder or of arm scale, which is always a spring.
        Unit: seconds. Default: 0.1. Range: 0 to 100.

    min_pitch
        The lowest pitch: how far the camera may look down.
        Unit: degrees. Default: -90.0. Range: -90 to 90.

    max_pitch
        The highest pitch: how far the camera may look up.
        Unit: degrees. Default: 45.0. Range: -90 to 90.

    recenter_delay
        If set, the idle time after which the camera eases round behind the target.
        Unit: seconds. Default: unset. Range: 0 to 100.

    recenter_pitch
        The pitch that it eases to then.
        Unit: degrees. Default: -10.0. Range: -90 to 90.

    chase_half_life
        The half-life of turning after a chased vehicle, or to a new up direction.
        Unit: seconds. Default: 0.25. Range: 0 to 100.

    chase_roll
        Whether the camera rolls and pitches with a chased vehicle.
        Default: false.

    chase_min_speed
        The speed below which a chased velocity has no heading.
        Unit: world units per second (the default is in metres). Default: 1.0. At least 0.

    smoothing
        The shape of the rig's smoothing.
        Default: exponential.

    look
        How the player turns the camera.

    mouse_sensitivity
        The turn for mouse movement across and down.
        Unit: degrees per pixel. Default: (0.5, 0.5). Range: 0 to 90.

    invert_mouse_y
        Whether moving the mouse down looks up.
        Default: false.

    stick_speed
        The turn with the stick fully across and fully up.
        Unit: degrees per second. Default: (180.0, 180.0). Range: 0 to 3600.

    stick_dead_zone
        The share of the stick's travel, about its centre, that does nothing.
        Default: 0.15. Range: 0 to 0.95.

    stick_ramp
        How long a pushed stick takes to reach its speed.
        Unit: seconds. Default: 0.0. Range: 0 to 10.

    invert_stick_x
        Whether pushing the stick right turns left.
        Default: false.

    invert_stick_y
        Whether pushing the stick up looks down.
        Default: false.

    turn_half_life
        The half-life of an eased turn. The player's own turning is never smoothed.
        Unit: seconds. Default: 0.15. Range: 0 to 100.

    look_ahead
        How far the pivot leads a target that moves over the ground.

    look_ahead_seconds
        How far ahead in time to look. 0 turns it off.
        Unit: seconds. Default: 0.0. Range: 0 to 10.

    look_ahead_half_life
        The half-life of the filter on the target's velocity.
        Unit: seconds. Default: 0.25. Range: 0.01 to 10.

    max_look_ahead
        The farthest to look ahead.
        Unit: world units (the default is in metres). Default: 2.0. At least 0.

    lens
        The lens.

    projection
        How depth affects size on screen.
        Default: perspective.

    fov_degrees
        The vertical field of view of a perspective lens.
        Unit: degrees. Default: 60.0. Range: 0.1 to 179.

    ortho_size
        Half the height of an orthographic view.
        Unit: world units (the default is in metres). Default: 5.0. At least 0.0001.

    near
        The distance to the near plane. An orthographic one may be zero or negative.
        Unit: world units (the default is in metres). Default: 0.1.

    far
        The distance to the far plane.
        Unit: world units (the default is in metres). Default: 1000.0.

    shift
        How far the view is off centre, right and up, in view widths and heights.
        Default: (0.0, 0.0). Range: -8 to 8.

    aspect
        The width over the height of what is seen. Unset, it is the viewport's.
        Default: unset. Range: 0.05 to 100.
    """
    def __copy__(self) -> Self: ...
    @property
    def scalar(self) -> _Scalar:
        """The number type that this computes in."""
    def __new__(
        cls,
        settings: FollowSettings | None = None,
        *,
        scalar: _Scalar = "f32",
        space: Space = ...,
        up_axis: Literal["y", "z"] = ...,
        handedness: Literal["right", "left"] = ...,
        units_per_meter: float = ...,
        offset: _Numbers = ...,
        arm_length: float = ...,
        half_life: float = ...,
        half_life_scale: _Numbers = ...,
        chest_height: float = ...,
        margin: float = ...,
        probe_radius: float | None = ...,
        recovery_half_life: float = ...,
        recovery_hold: float = ...,
        fade_distance: float = ...,
        stance_half_life: float = ...,
        min_pitch: float = ...,
        max_pitch: float = ...,
        recenter_delay: float | None = ...,
        recenter_pitch: float = ...,
        chase_half_life: float = ...,
        chase_roll: bool = ...,
        chase_min_speed: float = ...,
        smoothing: Literal["exponential", "spring"] = ...,
        look: LookSettings = ...,
        mouse_sensitivity: _Numbers | float = ...,
        invert_mouse_y: bool = ...,
        stick_speed: _Numbers | float = ...,
        stick_dead_zone: float = ...,
        stick_ramp: float = ...,
        invert_stick_x: bool = ...,
        invert_stick_y: bool = ...,
        turn_half_life: float = ...,
        look_ahead: LookAhead = ...,
        look_ahead_seconds: float = ...,
        look_ahead_half_life: float = ...,
        max_look_ahead: float = ...,
        lens: Lens = ...,
        projection: Literal["perspective", "orthographic"] = ...,
        fov_degrees: float = ...,
        ortho_size: float = ...,
        near: float = ...,
        far: float = ...,
        shift: _Numbers = ...,
        aspect: float | None = ...,
    ) -> Self: ...
    def chase(self, rotation: _Numbers, dt: float) -> None:
        """Turns after a vehicle with this rotation for `dt` seconds. With no rotation it faces forward."""
    def chase_velocity(self, velocity: _Numbers, dt: float) -> None:
        """Turns after the direction of travel for `dt` seconds, as in a drift."""
    def set_up(self, up: _Numbers, dt: float) -> None:
        """Tilts toward a new up direction for `dt` seconds, as on a small planet. Call it each frame."""
    def update(
        self,
        target: _Numbers,
        dt: float,
        obstacles: _World | None = None,
    ) -> Camera:
        """The camera after `dt` more seconds of following `target`, the character's feet.

        `obstacles` must leave out the followed body, since the first sweep starts at its chest.
        """
    def update_view(
        self,
        view: View,
        target: _Numbers,
        dt: float,
        obstacles: _World | None = None,
    ) -> Matrices:
        """`update`, `View::set_camera` and `View::matrices` in one quicker call, for a game that needs
        only the view. The matrices are the same to within rounding.
        """
    def look(self, dx: float, dy: float) -> None:
        """Turns by a mouse movement in pixels: x right, y down."""
    def stick(self, x: float, y: float, dt: float) -> None:
        """Turns by a stick held for `dt` seconds: x right, y up, each from -1 to 1."""
    def set_angles(self, yaw: float, pitch: float) -> None:
        """Sets the world yaw and the pitch at once, in degrees."""
    def turn_to(self, yaw: float, pitch: float) -> None:
        """Eases to a world yaw and a pitch in degrees, the short way round, unless the player turns."""
    def set_heading(self, heading: float) -> None:
        """Gives the target's own yaw in degrees. The camera rides on it, as a child node would."""
    def set_facing(self, facing: float) -> None:
        """Gives the yaw in degrees to recentre behind, for a camera that does not ride on the heading."""
    def set_shoulder(self, side: float) -> None:
        """Eases the pivot to a side: 1 is the shoulder of `offset`, -1 the other, 0 between them."""
    def set_arm_scale(self, scale: float) -> None:
        """Eases the arm to a multiple of its length, from 0 to 100: 0.4 to aim, 1.2 to sprint."""
    @property
    def fade(self) -> float:
        """How far to fade the character out, from 0 to 1, as the eye crowds it."""
    @property
    def yaw(self) -> float:
        """The yaw in degrees about the up direction, above -180 and up to 180. Positive is left."""
    @property
    def pitch(self) -> float:
        """The pitch in degrees. Negative looks down."""
    @property
    def forward(self) -> tuple[float, float, float]:
        """The level direction away from the camera, to steer the character by."""
    @property
    def right(self) -> tuple[float, float, float]:
        """The level direction to the camera's right, to steer the character by."""
    @property
    def settings(self) -> FollowSettings:
        """The settings in use."""
    def set_settings(
        self,
        settings: FollowSettings | None = None,
        *,
        space: Space = ...,
        up_axis: Literal["y", "z"] = ...,
        handedness: Literal["right", "left"] = ...,
        units_per_meter: float = ...,
        offset: _Numbers = ...,
        arm_length: float = ...,
        half_life: float = ...,
        half_life_scale: _Numbers = ...,
        chest_height: float = ...,
        margin: float = ...,
        probe_radius: float | None = ...,
        recovery_half_life: float = ...,
        recovery_hold: float = ...,
        fade_distance: float = ...,
        stance_half_life: float = ...,
        min_pitch: float = ...,
        max_pitch: float = ...,
        recenter_delay: float | None = ...,
        recenter_pitch: float = ...,
        chase_half_life: float = ...,
        chase_roll: bool = ...,
        chase_min_speed: float = ...,
        smoothing: Literal["exponential", "spring"] = ...,
        look: LookSettings = ...,
        mouse_sensitivity: _Numbers | float = ...,
        invert_mouse_y: bool = ...,
        stick_speed: _Numbers | float = ...,
        stick_dead_zone: float = ...,
        stick_ramp: float = ...,
        invert_stick_x: bool = ...,
        invert_stick_y: bool = ...,
        turn_half_life: float = ...,
        look_ahead: LookAhead = ...,
        look_ahead_seconds: float = ...,
        look_ahead_half_life: float = ...,
        max_look_ahead: float = ...,
        lens: Lens = ...,
        projection: Literal["perspective", "orthographic"] = ...,
        fov_degrees: float = ...,
        ortho_size: float = ...,
        near: float = ...,
        far: float = ...,
        shift: _Numbers = ...,
        aspect: float | None = ...,
    ) -> None:
        """Changes the settings. The motion carries on.

        Any field of `FollowSettings` may be given by keyword.
        """
    def cut(self) -> None:
        """Drops the history, so that the next update starts at rest."""
    def warp(self, shift: _Numbers) -> None:
        """Carries the history along with a subject that teleported by `shift`."""
    def is_settled(self) -> bool:
        """Whether more updates with the same input would give the same camera."""
    def rebase(self, shift: _Numbers) -> None:
        """Follows a move of the world's origin that added `shift` to every position."""
    def simulate(
        self,
        run: Run | ArrayLike,
        targets: ArrayLike | None = None,
        *,
        viewport: ArrayLike | None = None,
        obstacles: _World | None = None,
        **inputs: Any,
    ) -> Trace:
        """The cameras for a whole run, as a `Trace`. This rig is left as it was.

        `run` is a `Run`, or an array of times with `targets` and any input by keyword. Any other method's
        name is a keyword too, with its arguments by the second: `set_settings={2.5: {"near": 1}}`.
        """

@final
class Follow2d:
    """A 2D camera that follows a target through a dead zone, within a hard limit and any bounds.

    A rig with no history: its first update starts at rest.

    Any field of `Follow2dSettings` may be given by keyword.

    pixels_per_unit
        How many pixels one world unit covers.
        Default: 1.0. Range: 0.001 to 10000.

    y_up
        Whether the world's Y points up the screen.
        Default: false.

    screen_anchor
        Where on screen the target belongs, from the top left.
        Default: (0.5, 0.5). Range: 0 to 1.

    dead_zone_left
        How far left of the anchor the target goes before the camera moves.
        Default: 0.05. Range: 0 to 1.

    dead_zone_right
        How far right of the anchor the target goes before the camera moves.
        Default: 0.05. Range: 0 to 1.

    dead_zone_top
        How far above the anchor the target goes before the camera moves.
        Default: 0.08. Range: 0 to 1.

    dead_zone_bottom
        How far below the anchor the target goes before the camera moves.
        Default: 0.08. Range: 0 to 1.

    edge_margin
        The hard limit: the target comes no nearer than this to the sides, and to the top and bottom.
        Default: (0.1, 0.12). Range: 0 to 0.5.

    half_life
        The half-life of following, across and down.
        Unit: seconds. Default: (0.1, 0.12). Range: 0 to 100.

    smoothing
        The shape of the rig's smoothing.
        Default: exponential.

    look_ahead_seconds
        How far ahead in time to look. 0 turns it off.
        Unit: seconds. Default: 0.0. Range: 0 to 10.

    max_look_ahead
        The farthest to look ahead, across and down.
        Default: (0.15, 0.15). Range: 0 to 0.5.

    facing_bias
        How far the view leads in the direction that the target faces.
        Default: 0.0. Range: 0 to 0.5.

    reversal_distance
        How far the target must go back before it counts as facing the other way.
        Default: 0.12. Range: 0 to 1.

    peek_distance
        How far a full peek looks up or down.
        Default: 0.25. Range: 0 to 1.

    lead_half_life
        The half-life of looking ahead, of facing about and of peeking.
        Unit: seconds. Default: 0.25. Range: 0.01 to 10.

    waits_for_landing
        Whether a jump is followed only once it lands. A fall below the last ground always is.
        Default: false.

    one_way
        The direction from which the camera never scrolls back.
        Default: off.

    auto_scroll
        The world units a second by which the view scrolls by itself. A moving axis ignores the target.
        Default: (0.0, 0.0).

    soft_stop
        Whether the camera slows as it nears its bounds, rather than stopping dead.
        Default: true.
    """
    def __copy__(self) -> Self: ...
    @property
    def scalar(self) -> _Scalar:
        """The number type that this computes in."""
    def __new__(
        cls,
        settings: Follow2dSettings | None = None,
        *,
        scalar: _Scalar = "f32",
        pixels_per_unit: float = ...,
        y_up: bool = ...,
        screen_anchor: _Numbers | float = ...,
        dead_zone_left: float = ...,
        dead_zone_right: float = ...,
        dead_zone_top: float = ...,
        dead_zone_bottom: float = ...,
        edge_margin: _Numbers | float = ...,
        half_life: _Numbers | float = ...,
        smoothing: Literal["exponential", "spring"] = ...,
        look_ahead_seconds: float = ...,
        max_look_ahead: _Numbers | float = ...,
        facing_bias: float = ...,
        reversal_distance: float = ...,
        peek_distance: float = ...,
        lead_half_life: float = ...,
        waits_for_landing: bool = ...,
        one_way: Literal["off", "right", "left", "up", "down"] = ...,
        auto_scroll: _Numbers = ...,
        soft_stop: bool = ...,
    ) -> Self: ...
    def update(self, target: _Numbers, viewport: _Numbers, dt: float) -> Camera2d:
        """The camera for a viewport of this size in pixels, after `dt` more seconds."""
    def set_bounds(self, bounds: Bounds | None) -> None:
        """Keeps the view inside these bounds, or frees it. Give it those of `Rooms` each frame."""
    def set_grounded(self, grounded: bool) -> None:
        """Says whether the player stands on something, for `waits_for_landing`."""
    def set_peek(self, peek: float) -> None:
        """Looks up the screen, from -1 for fully down to 1 for fully up."""
    def set_velocity(self, velocity: _Numbers | None) -> None:
        """Gives the velocity to look ahead by, in place of the target's own movement."""
    @property
    def settings(self) -> Follow2dSettings:
        """The settings in use."""
    def set_settings(
        self,
        settings: Follow2dSettings | None = None,
        *,
        pixels_per_unit: float = ...,
        y_up: bool = ...,
        screen_anchor: _Numbers | float = ...,
        dead_zone_left: float = ...,
        dead_zone_right: float = ...,
        dead_zone_top: float = ...,
        dead_zone_bottom: float = ...,
        edge_margin: _Numbers | float = ...,
        half_life: _Numbers | float = ...,
        smoothing: Literal["exponential", "spring"] = ...,
        look_ahead_seconds: float = ...,
        max_look_ahead: _Numbers | float = ...,
        facing_bias: float = ...,
        reversal_distance: float = ...,
        peek_distance: float = ...,
        lead_half_life: float = ...,
        waits_for_landing: bool = ...,
        one_way: Literal["off", "right", "left", "up", "down"] = ...,
        auto_scroll: _Numbers = ...,
        soft_stop: bool = ...,
    ) -> None:
        """Changes the settings. The motion carries on.

        Any field of `Follow2dSettings` may be given by keyword.
        """
    def cut(self) -> None:
        """Drops the history, so that the next update starts at rest."""
    def warp(self, shift: _Numbers) -> None:
        """Carries the history along with a subject that teleported by `shift`."""
    def rebase(self, shift: _Numbers) -> None:
        """Follows a move of the world's origin that added `shift` to every position."""
    def is_settled(self) -> bool:
        """Whether more updates with the same input would give the same camera."""
    def simulate(
        self,
        run: Run | ArrayLike,
        targets: ArrayLike | None = None,
        *,
        viewport: ArrayLike | None = None,
        obstacles: _World | None = None,
        **inputs: Any,
    ) -> Trace:
        """The cameras for a whole run, as a `Trace`. This rig is left as it was.

        `run` is a `Run`, or an array of times with `targets` and any input by keyword. Any other method's
        name is a keyword too, with its arguments by the second: `set_settings={2.5: {"near": 1}}`.
        """

@final
class Follow2dSettings:
    """The tuning of a `Follow2d` camera. Distances are shares of the view.

    pixels_per_unit
        How many pixels one world unit covers.
        Default: 1.0. Range: 0.001 to 10000.

    y_up
        Whether the world's Y points up the screen.
        Default: false.

    screen_anchor
        Where on screen the target belongs, from the top left.
        Default: (0.5, 0.5). Range: 0 to 1.

    dead_zone_left
        How far left of the anchor the target goes before the camera moves.
        Default: 0.05. Range: 0 to 1.

    dead_zone_right
        How far right of the anchor the target goes before the camera moves.
        Default: 0.05. Range: 0 to 1.

    dead_zone_top
        How far above the anchor the target goes before the camera moves.
        Default: 0.08. Range: 0 to 1.

    dead_zone_bottom
        How far below the anchor the target goes before the camera moves.
        Default: 0.08. Range: 0 to 1.

    edge_margin
        The hard limit: the target comes no nearer than this to the sides, and to the top and bottom.
        Default: (0.1, 0.12). Range: 0 to 0.5.

    half_life
        The half-life of following, across and down.
        Unit: seconds. Default: (0.1, 0.12). Range: 0 to 100.

    smoothing
        The shape of the rig's smoothing.
        Default: exponential.

    look_ahead_seconds
        How far ahead in time to look. 0 turns it off.
        Unit: seconds. Default: 0.0. Range: 0 to 10.

    max_look_ahead
        The farthest to look ahead, across and down.
        Default: (0.15, 0.15). Range: 0 to 0.5.

    facing_bias
        How far the view leads in the direction that the target faces.
        Default: 0.0. Range: 0 to 0.5.

    reversal_distance
        How far the target must go back before it counts as facing the other way.
        Default: 0.12. Range: 0 to 1.

    peek_distance
        How far a full peek looks up or down.
        Default: 0.25. Range: 0 to 1.

    lead_half_life
        The half-life of looking ahead, of facing about and of peeking.
        Unit: seconds. Default: 0.25. Range: 0.01 to 10.

    waits_for_landing
        Whether a jump is followed only once it lands. A fall below the last ground always is.
        Default: false.

    one_way
        The direction from which the camera never scrolls back.
        Default: off.

    auto_scroll
        The world units a second by which the view scrolls by itself. A moving axis ignores the target.
        Default: (0.0, 0.0).

    soft_stop
        Whether the camera slows as it nears its bounds, rather than stopping dead.
        Default: true.
    """
    def __new__(
        cls,
        *,
        pixels_per_unit: float = ...,
        y_up: bool = ...,
        screen_anchor: _Numbers | float = ...,
        dead_zone_left: float = ...,
        dead_zone_right: float = ...,
        dead_zone_top: float = ...,
        dead_zone_bottom: float = ...,
        edge_margin: _Numbers | float = ...,
        half_life: _Numbers | float = ...,
        smoothing: Literal["exponential", "spring"] = ...,
        look_ahead_seconds: float = ...,
        max_look_ahead: _Numbers | float = ...,
        facing_bias: float = ...,
        reversal_distance: float = ...,
        peek_distance: float = ...,
        lead_half_life: float = ...,
        waits_for_landing: bool = ...,
        one_way: Literal["off", "right", "left", "up", "down"] = ...,
        auto_scroll: _Numbers = ...,
        soft_stop: bool = ...,
    ) -> Self: ...
    def __getnewargs_ex__(self) -> tuple[tuple[()], dict[str, Any]]: ...
    def replace(
        self,
        *,
        pixels_per_unit: float = ...,
        y_up: bool = ...,
        screen_anchor: _Numbers | float = ...,
        dead_zone_left: float = ...,
        dead_zone_right: float = ...,
        dead_zone_top: float = ...,
        dead_zone_bottom: float = ...,
        edge_margin: _Numbers | float = ...,
        half_life: _Numbers | float = ...,
        smoothing: Literal["exponential", "spring"] = ...,
        look_ahead_seconds: float = ...,
        max_look_ahead: _Numbers | float = ...,
        facing_bias: float = ...,
        reversal_distance: float = ...,
        peek_distance: float = ...,
        lead_half_life: float = ...,
        waits_for_landing: bool = ...,
        one_way: Literal["off", "right", "left", "up", "down"] = ...,
        auto_scroll: _Numbers = ...,
        soft_stop: bool = ...,
    ) -> Self:
        """A copy with these fields changed."""
    @property
    def pixels_per_unit(self) -> float:
        """How many pixels one world unit covers.
        Default: 1.0. Range: 0.001 to 10000.
        """
    @property
    def y_up(self) -> bool:
        """Whether the world's Y points up the screen.
        Default: false.
        """
    @property
    def screen_anchor(self) -> tuple[float, float]:
        """Where on screen the target belongs, from the top left.
        Default: (0.5, 0.5). Range: 0 to 1.
        """
    @property
    def dead_zone_left(self) -> float:
        """How far left of the anchor the target goes before the camera moves.
        Default: 0.05. Range: 0 to 1.
        """
    @property
    def dead_zone_right(self) -> float:
        """How far right of the anchor the target goes before the camera moves.
        Default: 0.05. Range: 0 to 1.
        """
    @property
    def dead_zone_top(self) -> float:
        """How far above the anchor the target goes before the camera moves.
        Default: 0.08. Range: 0 to 1.
        """
    @property
    def dead_zone_bottom(self) -> float:
        """How far below the anchor the target goes before the camera moves.
        Default: 0.08. Range: 0 to 1.
        """
    @property
    def edge_margin(self) -> tuple[float, float]:
        """The hard limit: the target comes no nearer than this to the sides, and to the top and bottom.
        Default: (0.1, 0.12). Range: 0 to 0.5.
        """
    @property
    def half_life(self) -> tuple[float, float]:
        """The half-life of following, across and down.
        Unit: seconds. Default: (0.1, 0.12). Range: 0 to 100.
        """
    @property
    def smoothing(self) -> Literal["exponential", "spring"]:
        """The shape of the rig's smoothing.
        Default: exponential.
        """
    @property
    def look_ahead_seconds(self) -> float:
        """How far ahead in time to look. 0 turns it off.
        Unit: seconds. Default: 0.0. Range: 0 to 10.
        """
    @property
    def max_look_ahead(self) -> tuple[float, float]:
        """The farthest to look ahead, across and down.
        Default: (0.15, 0.15). Range: 0 to 0.5.
        """
    @property
    def facing_bias(self) -> float:
        """How far the view leads in the direction that the target faces.
        Default: 0.0. Range: 0 to 0.5.
        """
    @property
    def reversal_distance(self) -> float:
        """How far the target must go back before it counts as facing the other way.
        Default: 0.12. Range: 0 to 1.
        """
    @property
    def peek_distance(self) -> float:
        """How far a full peek looks up or down.
        Default: 0.25. Range: 0 to 1.
        """
    @property
    def lead_half_life(self) -> float:
        """The half-life of looking ahead, of facing about and of peeking.
        Unit: seconds. Default: 0.25. Range: 0.01 to 10.
        """
    @property
    def waits_for_landing(self) -> bool:
        """Whether a jump is followed only once it lands. A fall below the last ground always is.
        Default: false.
        """
    @property
    def one_way(self) -> Literal["off", "right", "left", "up", "down"]:
        """The direction from which the camera never scrolls back.
        Default: off.
        """
    @property
    def auto_scroll(self) -> tuple[float, float]:
        """The world units a second by which the view scrolls by itself. A moving axis ignores the target.
        Default: (0.0, 0.0).
        """
    @property
    def soft_stop(self) -> bool:
        """Whether the camera slows as it nears its bounds, rather than stopping dead.
        Default: true.
        """
    @staticmethod
    def platformer(*, scalar: _Scalar = "f32") -> Follow2dSettings:
        """The rules of a side-scrolling platformer. Tell the rig when the player is on the ground."""

@final
class FollowSettings:
    """The tuning of a `Follow` camera.

    space
        The host's coordinate system.

    up_axis
        The world axis that points up.
        Default: y.

    handedness
        Whether the world's axes follow the right-hand rule.
        Default: right.

    units_per_meter
        How many world units make a metre: 100 for centimetres. It scales default lengths only.
        Default: 1.0. Range: 0.001 to 1000.

    offset
        The pivot's place from the target, as (right, up, back) in every space. It turns with yaw.
        Unit: world units (the default is in metres). Default: (0.5, 1.6, 0.0).

    arm_length
        The distance from pivot to eye when nothing is in the way.
        Unit: world units (the default is in metres). Default: 4.8. At least 0.

    half_life
        The half-life of following. A steady target leads by 1.44 times its travel in this time.
        Unit: seconds. Default: 0.1155245. Range: 0 to 100.

    half_life_scale
        Scales that half-life along the camera's level right, up and back.
        Default: (1.0, 1.0, 1.0). Range: 0 to 10.

    chest_height
        The height above the target of a point that is always clear of walls. Sweeps start there.
        Unit: world units (the default is in metres). Default: 1.5.

    margin
        How far short of an obstacle the probe stops.
        Unit: world units (the default is in metres). Default: 0.5. At least 0.

    probe_radius
        The radius of the swept sphere; 0 is a ray. Unset, it holds the near plane up to 32:9.
        Unit: world units (the default is in metres). Default: unset. At least 0.

    recovery_half_life
        The half-life of easing back out after a collision. Pulling in is instant.
        Unit: seconds. Default: 0.1155245. Range: 0 to 100.

    recovery_hold
        How long the arm waits before easing out, so that a fence does not pump it.
        Unit: seconds. Default: 0.0. Range: 0 to 100.

    fade_distance
        The arm length below which `fade` starts to rise.
        Unit: world units (the default is in metres). Default: 1.2. At least 0.001.

    stance_half_life
        The half-life of a change of shoulder or of arm scale, which is always a spring.
        Unit: seconds. Default: 0.1. Range: 0 to 100.

    min_pitch
        The lowest pitch: how far the camera may look down.
        Unit: degrees. Default: -90.0. Range: -90 to 90.

    max_pitch
        The highest pitch: how far the camera may look up.
        Unit: degrees. Default: 45.0. Range: -90 to 90.

    recenter_delay
        If set, the idle time after which the camera eases round behind the target.
        Unit: seconds. Default: unset. Range: 0 to 100.

    recenter_pitch
        The pitch that it eases to then.
        Unit: degrees. Default: -10.0. Range: -90 to 90.

    chase_half_life
        The half-life of turning after a chased vehicle, or to a new up direction.
        Unit: seconds. Default: 0.25. Range: 0 to 100.

    chase_roll
        Whether the camera rolls and pitches with a chased vehicle.
        Default: false.

    chase_min_speed
        The speed below which a chased velocity has no heading.
        Unit: world units per second (the default is in metres). Default: 1.0. At least 0.

    smoothing
        The shape of the rig's smoothing.
        Default: exponential.

    look
        How the player turns the camera.

    mouse_sensitivity
        The turn for mouse movement across and down.
        Unit: degrees per pixel. Default: (0.5, 0.5). Range: 0 to 90.

    invert_mouse_y
        Whether moving the mouse down looks up.
        Default: false.

    stick_speed
        The turn with the stick fully across and fully up.
        Unit: degrees per second. Default: (180.0, 180.0). Range: 0 to 3600.

    stick_dead_zone
        The share of the stick's travel, about its centre, that does nothing.
        Default: 0.15. Range: 0 to 0.95.

    stick_ramp
        How long a pushed stick takes to reach its speed.
        Unit: seconds. Default: 0.0. Range: 0 to 10.

    invert_stick_x
        Whether pushing the stick right turns left.
        Default: false.

    invert_stick_y
        Whether pushing the stick up looks down.
        Default: false.

    turn_half_life
        The half-life of an eased turn. The player's own turning is never smoothed.
        Unit: seconds. Default: 0.15. Range: 0 to 100.

    look_ahead
        How far the pivot leads a target that moves over the ground.

    look_ahead_seconds
        How far ahead in time to look. 0 turns it off.
        Unit: seconds. Default: 0.0. Range: 0 to 10.

    look_ahead_half_life
        The half-life of the filter on the target's velocity.
        Unit: seconds. Default: 0.25. Range: 0.01 to 10.

    max_look_ahead
        The farthest to look ahead.
        Unit: world units (the default is in metres). Default: 2.0. At least 0.

    lens
        The lens.

    projection
        How depth affects size on screen.
        Default: perspective.

    fov_degrees
        The vertical field of view of a perspective lens.
        Unit: degrees. Default: 60.0. Range: 0.1 to 179.

    ortho_size
        Half the height of an orthographic view.
        Unit: world units (the default is in metres). Default: 5.0. At least 0.0001.

    near
        The distance to the near plane. An orthographic one may be zero or negative.
        Unit: world units (the default is in metres). Default: 0.1.

    far
        The distance to the far plane.
        Unit: world units (the default is in metres). Default: 1000.0.

    shift
        How far the view is off centre, right and up, in view widths and heights.
        Default: (0.0, 0.0). Range: -8 to 8.

    aspect
        The width over the height of what is seen. Unset, it is the viewport's.
        Default: unset. Range: 0.05 to 100.
    """
    def __new__(
        cls,
        *,
        space: Space = ...,
        up_axis: Literal["y", "z"] = ...,
        handedness: Literal["right", "left"] = ...,
        units_per_meter: float = ...,
        offset: _Numbers = ...,
        arm_length: float = ...,
        half_life: float = ...,
        half_life_scale: _Numbers = ...,
        chest_height: float = ...,
        margin: float = ...,
        probe_radius: float | None = ...,
        recovery_half_life: float = ...,
        recovery_hold: float = ...,
        fade_distance: float = ...,
        stance_half_life: float = ...,
        min_pitch: float = ...,
        max_pitch: float = ...,
        recenter_delay: float | None = ...,
        recenter_pitch: float = ...,
        chase_half_life: float = ...,
        chase_roll: bool = ...,
        chase_min_speed: float = ...,
        smoothing: Literal["exponential", "spring"] = ...,
        look: LookSettings = ...,
        mouse_sensitivity: _Numbers | float = ...,
        invert_mouse_y: bool = ...,
        stick_speed: _Numbers | float = ...,
        stick_dead_zone: float = ...,
        stick_ramp: float = ...,
        invert_stick_x: bool = ...,
        invert_stick_y: bool = ...,
        turn_half_life: float = ...,
        look_ahead: LookAhead = ...,
        look_ahead_seconds: float = ...,
        look_ahead_half_life: float = ...,
        max_look_ahead: float = ...,
        lens: Lens = ...,
        projection: Literal["perspective", "orthographic"] = ...,
        fov_degrees: float = ...,
        ortho_size: float = ...,
        near: float = ...,
        far: float = ...,
        shift: _Numbers = ...,
        aspect: float | None = ...,
    ) -> Self: ...
    def __getnewargs_ex__(self) -> tuple[tuple[()], dict[str, Any]]: ...
    def replace(
        self,
        *,
        space: Space = ...,
        up_axis: Literal["y", "z"] = ...,
        handedness: Literal["right", "left"] = ...,
        units_per_meter: float = ...,
        offset: _Numbers = ...,
        arm_length: float = ...,
        half_life: float = ...,
        half_life_scale: _Numbers = ...,
        chest_height: float = ...,
        margin: float = ...,
        probe_radius: float | None = ...,
        recovery_half_life: float = ...,
        recovery_hold: float = ...,
        fade_distance: float = ...,
        stance_half_life: float = ...,
        min_pitch: float = ...,
        max_pitch: float = ...,
        recenter_delay: float | None = ...,
        recenter_pitch: float = ...,
        chase_half_life: float = ...,
        chase_roll: bool = ...,
        chase_min_speed: float = ...,
        smoothing: Literal["exponential", "spring"] = ...,
        look: LookSettings = ...,
        mouse_sensitivity: _Numbers | float = ...,
        invert_mouse_y: bool = ...,
        stick_speed: _Numbers | float = ...,
        stick_dead_zone: float = ...,
        stick_ramp: float = ...,
        invert_stick_x: bool = ...,
        invert_stick_y: bool = ...,
        turn_half_life: float = ...,
        look_ahead: LookAhead = ...,
        look_ahead_seconds: float = ...,
        look_ahead_half_life: float = ...,
        max_look_ahead: float = ...,
        lens: Lens = ...,
        projection: Literal["perspective", "orthographic"] = ...,
        fov_degrees: float = ...,
        ortho_size: float = ...,
        near: float = ...,
        far: float = ...,
        shift: _Numbers = ...,
        aspect: float | None = ...,
    ) -> Self:
        """A copy with these fields changed."""
    @property
    def space(self) -> Space:
        """The host's coordinate system."""
    @property
    def up_axis(self) -> Literal["y", "z"]:
        """The world axis that points up.
        Default: y.
        """
    @property
    def handedness(self) -> Literal["right", "left"]:
        """Whether the world's axes follow the right-hand rule.
        Default: right.
        """
    @property
    def units_per_meter(self) -> float:
        """How many world units make a metre: 100 for centimetres. It scales default lengths only.
        Default: 1.0. Range: 0.001 to 1000.
        """
    @property
    def offset(self) -> tuple[float, float, float]:
        """The pivot's place from the target, as (right, up, back) in every space. It turns with yaw.
        Unit: world units (the default is in metres). Default: (0.5, 1.6, 0.0).
        """
    @property
    def arm_length(self) -> float:
        """The distance from pivot to eye when nothing is in the way.
        Unit: world units (the default is in metres). Default: 4.8. At least 0.
        """
    @property
    def half_life(self) -> float:
        """The half-life of following. A steady target leads by 1.44 times its travel in this time.
        Unit: seconds. Default: 0.1155245. Range: 0 to 100.
        """
    @property
    def half_life_scale(self) -> tuple[float, float, float]:
        """Scales that half-life along the camera's level right, up and back.
        Default: (1.0, 1.0, 1.0). Range: 0 to 10.
        """
    @property
    def chest_height(self) -> float:
        """The height above the target of a point that is always clear of walls. Sweeps start there.
        Unit: world units (the default is in metres). Default: 1.5.
        """
    @property
    def margin(self) -> float:
        """How far short of an obstacle the probe stops.
        Unit: world units (the default is in metres). Default: 0.5. At least 0.
        """
    @property
    def probe_radius(self) -> float | None:
        """The radius of the swept sphere; 0 is a ray. Unset, it holds the near plane up to 32:9.
        Unit: world units (the default is in metres). Default: unset. At least 0.
        """
    @property
    def recovery_half_life(self) -> float:
        """The half-life of easing back out after a collision. Pulling in is instant.
        Unit: seconds. Default: 0.1155245. Range: 0 to 100.
        """
    @property
    def recovery_hold(self) -> float:
        """How long the arm waits before easing out, so that a fence does not pump it.
        Unit: seconds. Default: 0.0. Range: 0 to 100.
        """
    @property
    def fade_distance(self) -> float:
        """The arm length below which `fade` starts to rise.
        Unit: world units (the default is in metres). Default: 1.2. At least 0.001.
        """
    @property
    def stance_half_life(self) -> float:
        """The half-life of a change of shoulder or of arm scale, which is always a spring.
        Unit: seconds. Default: 0.1. Range: 0 to 100.
        """
    @property
    def min_pitch(self) -> float:
        """The lowest pitch: how far the camera may look down.
        Unit: degrees. Default: -90.0. Range: -90 to 90.
        """
    @property
    def max_pitch(self) -> float:
        """The highest pitch: how far the camera may look up.
        Unit: degrees. Default: 45.0. Range: -90 to 90.
        """
    @property
    def recenter_delay(self) -> float | None:
        """If set, the idle time after which the camera eases round behind the target.
        Unit: seconds. Default: unset. Range: 0 to 100.
        """
    @property
    def recenter_pitch(self) -> float:
        """The pitch that it eases to then.
        Unit: degrees. Default: -10.0. Range: -90 to 90.
        """
    @property
    def chase_half_life(self) -> float:
        """The half-life of turning after a chased vehicle, or to a new up direction.
        Unit: seconds. Default: 0.25. Range: 0 to 100.
        """
    @property
    def chase_roll(self) -> bool:
        """Whether the camera rolls and pitches with a chased vehicle.
        Default: false.
        """
    @property
    def chase_min_speed(self) -> float:
        """The speed below which a chased velocity has no heading.
        Unit: world units per second (the default is in metres). Default: 1.0. At least 0.
        """
    @property
    def smoothing(self) -> Literal["exponential", "spring"]:
        """The shape of the rig's smoothing.
        Default: exponential.
        """
    @property
    def look(self) -> LookSettings:
        """How the player turns the camera."""
    @property
    def mouse_sensitivity(self) -> tuple[float, float]:
        """The turn for mouse movement across and down.
        Unit: degrees per pixel. Default: (0.5, 0.5). Range: 0 to 90.
        """
    @property
    def invert_mouse_y(self) -> bool:
        """Whether moving the mouse down looks up.
        Default: false.
        """
    @property
    def stick_speed(self) -> tuple[float, float]:
        """The turn with the stick fully across and fully up.
        Unit: degrees per second. Default: (180.0, 180.0). Range: 0 to 3600.
        """
    @property
    def stick_dead_zone(self) -> float:
        """The share of the stick's travel, about its centre, that does nothing.
        Default: 0.15. Range: 0 to 0.95.
        """
    @property
    def stick_ramp(self) -> float:
        """How long a pushed stick takes to reach its speed.
        Unit: seconds. Default: 0.0. Range: 0 to 10.
        """
    @property
    def invert_stick_x(self) -> bool:
        """Whether pushing the stick right turns left.
        Default: false.
        """
    @property
    def invert_stick_y(self) -> bool:
        """Whether pushing the stick up looks down.
        Default: false.
        """
    @property
    def turn_half_life(self) -> float:
        """The half-life of an eased turn. The player's own turning is never smoothed.
        Unit: seconds. Default: 0.15. Range: 0 to 100.
        """
    @property
    def look_ahead(self) -> LookAhead:
        """How far the pivot leads a target that moves over the ground."""
    @property
    def look_ahead_seconds(self) -> float:
        """How far ahead in time to look. 0 turns it off.
        Unit: seconds. Default: 0.0. Range: 0 to 10.
        """
    @property
    def look_ahead_half_life(self) -> float:
        """The half-life of the filter on the target's velocity.
        Unit: seconds. Default: 0.25. Range: 0.01 to 10.
        """
    @property
    def max_look_ahead(self) -> float:
        """The farthest to look ahead.
        Unit: world units (the default is in metres). Default: 2.0. At least 0.
        """
    @property
    def lens(self) -> Lens:
        """The lens."""
    @property
    def projection(self) -> Literal["perspective", "orthographic"]:
        """How depth affects size on screen.
        Default: perspective.
        """
    @property
    def fov_degrees(self) -> float:
        """The vertical field of view of a perspective lens.
        Unit: degrees. Default: 60.0. Range: 0.1 to 179.
        """
    @property
    def ortho_size(self) -> float:
        """Half the height of an orthographic view.
        Unit: world units (the default is in metres). Default: 5.0. At least 0.0001.
        """
    @property
    def near(self) -> float:
        """The distance to the near plane. An orthographic one may be zero or negative.
        Unit: world units (the default is in metres). Default: 0.1.
        """
    @property
    def far(self) -> float:
        """The distance to the far plane.
        Unit: world units (the default is in metres). Default: 1000.0.
        """
    @property
    def shift(self) -> tuple[float, float]:
        """How far the view is off centre, right and up, in view widths and heights.
        Default: (0.0, 0.0). Range: -8 to 8.
        """
    @property
    def aspect(self) -> float | None:
        """The width over the height of what is seen. Unset, it is the viewport's.
        Default: unset. Range: 0.05 to 100.
        """
    @staticmethod
    def for_space(space: Space | None = None, *, scalar: _Scalar = "f32") -> FollowSettings:
        """The defaults for a host's space: lengths are in its unit."""
    @staticmethod
    def high_shoulder(space: Space | None = None, *, scalar: _Scalar = "f32") -> FollowSettings:
        """A pivot 3 m to the side and 4.3 m up, with a slow stick: for a large creature or a mech."""

@final
class Framing:
    """How a camera frames things.

    mode
        What changes to make things fit.
        Default: dolly.

    padding
        The share of the view to leave empty on each side.
        Default: 0.0. Range: 0 to 0.45.
    """
    def __new__(
        cls,
        *,
        mode: Literal["dolly", "zoom"] = ...,
        padding: float = ...,
    ) -> Self: ...
    def __getnewargs_ex__(self) -> tuple[tuple[()], dict[str, Any]]: ...
    def replace(
        self,
        *,
        mode: Literal["dolly", "zoom"] = ...,
        padding: float = ...,
    ) -> Self:
        """A copy with these fields changed."""
    @property
    def mode(self) -> Literal["dolly", "zoom"]:
        """What changes to make things fit.
        Default: dolly.
        """
    @property
    def padding(self) -> float:
        """The share of the view to leave empty on each side.
        Default: 0.0. Range: 0 to 0.45.
        """

@final
class Frustum:
    """The six planes around what a view shows.

    The tests go plane by plane: they never miss a visible shape, and may keep one near a corner.
    """
    def __copy__(self) -> Self: ...
    @property
    def scalar(self) -> _Scalar:
        """The number type that this computes in."""
    def sees_point(self, point: ArrayLike) -> Any:
        """Whether a point is in view.

        Arrays give arrays, with one answer a row.
        """
    def sees_sphere(self, center: _Numbers, radius: float) -> bool:
        """Whether any of a sphere may be in view."""
    def sees_box(self, min: _Numbers, max: _Numbers) -> bool:
        """Whether any of an axis-aligned box may be in view."""
    def sees_spheres(self, spheres: ArrayLike) -> Any:
        """Whether each sphere may be in view.

        Arrays give arrays, with one answer a row.
        """
    def sees_boxes(self, boxes: ArrayLike) -> Any:
        """Whether each axis-aligned box may be in view.

        Arrays give arrays, with one answer a row.
        """

@final
class GlideRule:
    """Glides to the unit when its turn starts, when it starts picking, when it returns to the menu,
    and when its place changes with no change of phase, as after a cancelled move.

    A rule that has seen no turn.
    """
    def __copy__(self) -> Self: ...
    @property
    def scalar(self) -> _Scalar:
        """The number type that this computes in."""
    def __new__(cls, *, scalar: _Scalar = "f32") -> Self: ...
    def apply(self, turn: Turn, tactics: Tactics) -> None:
        """Starts a glide if the turn calls for one."""
    def rebase(self, shift: _Numbers) -> None:
        """Follows a move of the world's origin, so that it does not read as the unit moving."""

@final
class Group:
    """A 3D camera that keeps its angles, and moves to keep some spheres on screen.

    None leaves the screen on any frame unless the distance limit is reached.

    A rig with no history: its first update starts at rest.

    Any field of `GroupSettings` may be given by keyword.

    space
        The host's coordinate system.

    up_axis
        The world axis that points up.
        Default: y.

    handedness
        Whether the world's axes follow the right-hand rule.
        Default: right.

    units_per_meter
        How many world units make a metre: 100 for centimetres. It scales default lengths only.
        Default: 1.0. Range: 0.001 to 1000.

    padding
        The share of the view to leave empty on each side.
        Default: 0.12. Range: 0 to 0.45.

    min_distance
        The closest that the eye comes to the middle of the group.
        Unit: world units (the default is in metres). Default: 5.0. At least 0.0001.

    max_distance
        The farthest that the eye goes from it.
        Unit: world units (the default is in metres). Default: 100.0. At least 0.0001.

    half_life
        The half-life of following.
        Unit: seconds. Default: 0.25. Range: 0 to 100.

    smoothing
        The shape of the rig's smoothing.
        Default: spring.

    lens
        The lens. An orthographic one frames what `fov_degrees` would at the group.

    projection
        How depth affects size on screen.
        Default: perspective.

    fov_degrees
        The vertical field of view of a perspective lens.
        Unit: degrees. Default: 60.0. Range: 0.1 to 179.

    ortho_size
        Half the height of an orthographic view.
        Unit: world units (the default is in metres). Default: 5.0. At least 0.0001.

    near
        The distance to the near plane. An orthographic one may be zero or negative.
        Unit: world units (the default is in metres). Default: 0.1.

    far
        The distance to the far plane.
        Unit: world units (the default is in metres). Default: 1000.0.

    shift
        How far the view is off centre, right and up, in view widths and heights.
        Default: (0.0, 0.0). Range: -8 to 8.

    aspect
        The width over the height of what is seen. Unset, it is the viewport's.
        Default: unset. Range: 0.05 to 100.
    """
    def __copy__(self) -> Self: ...
    @property
    def scalar(self) -> _Scalar:
        """The number type that this computes in."""
    def __new__(
        cls,
        settings: GroupSettings | None = None,
        *,
        scalar: _Scalar = "f32",
        space: Space = ...,
        up_axis: Literal["y", "z"] = ...,
        handedness: Literal["right", "left"] = ...,
        units_per_meter: float = ...,
        padding: float = ...,
        min_distance: float = ...,
        max_distance: float = ...,
        half_life: float = ...,
        smoothing: Literal["exponential", "spring"] = ...,
        lens: Lens = ...,
        projection: Literal["perspective", "orthographic"] = ...,
        fov_degrees: float = ...,
        ortho_size: float = ...,
        near: float = ...,
        far: float = ...,
        shift: _Numbers = ...,
        aspect: float | None = ...,
    ) -> Self: ...
    def update(self, spheres: ArrayLike, viewport: _Numbers, dt: float) -> Camera:
        """The camera for a viewport of this size, after `dt` more seconds. With no spheres it holds."""
    def set_angles(self, yaw: float, pitch: float) -> None:
        """Sets the yaw and pitch of the shot at once, in degrees."""
    def is_cut_off(self) -> bool:
        """Whether the last shot could not hold everything, even at `max_distance`."""
    @property
    def settings(self) -> GroupSettings:
        """The settings in use."""
    def set_settings(
        self,
        settings: GroupSettings | None = None,
        *,
        space: Space = ...,
        up_axis: Literal["y", "z"] = ...,
        handedness: Literal["right", "left"] = ...,
        units_per_meter: float = ...,
        padding: float = ...,
        min_distance: float = ...,
        max_distance: float = ...,
        half_life: float = ...,
        smoothing: Literal["exponential", "spring"] = ...,
        lens: Lens = ...,
        projection: Literal["perspective", "orthographic"] = ...,
        fov_degrees: float = ...,
        ortho_size: float = ...,
        near: float = ...,
        far: float = ...,
        shift: _Numbers = ...,
        aspect: float | None = ...,
    ) -> None:
        """Changes the settings. The motion carries on.

        Any field of `GroupSettings` may be given by keyword.
        """
    def cut(self) -> None:
        """Drops the history, so that the next update starts at rest."""
    def warp(self, shift: _Numbers) -> None:
        """Carries the history along with a subject that teleported by `shift`."""
    def is_settled(self) -> bool:
        """Whether more updates with the same input would give the same camera."""
    def rebase(self, shift: _Numbers) -> None:
        """Follows a move of the world's origin that added `shift` to every position."""
    def simulate(
        self,
        run: Run | ArrayLike,
        targets: ArrayLike | None = None,
        *,
        viewport: ArrayLike | None = None,
        obstacles: _World | None = None,
        **inputs: Any,
    ) -> Trace:
        """The cameras for a whole run, as a `Trace`. This rig is left as it was.

        `run` is a `Run`, or an array of times with `targets` and any input by keyword. Any other method's
        name is a keyword too, with its arguments by the second: `set_settings={2.5: {"near": 1}}`.
        """

@final
class GroupSettings:
    """The tuning of a `Group` camera.

    space
        The host's coordinate system.

    up_axis
        The world axis that points up.
        Default: y.

    handedness
        Whether the world's axes follow the right-hand rule.
        Default: right.

    units_per_meter
        How many world units make a metre: 100 for centimetres. It scales default lengths only.
        Default: 1.0. Range: 0.001 to 1000.

    padding
        The share of the view to leave empty on each side.
        Default: 0.12. Range: 0 to 0.45.

    min_distance
        The closest that the eye comes to the middle of the group.
        Unit: world units (the default is in metres). Default: 5.0. At least 0.0001.

    max_distance
        The farthest that the eye goes from it.
        Unit: world units (the default is in metres). Default: 100.0. At least 0.0001.

    half_life
        The half-life of following.
        Unit: seconds. Default: 0.25. Range: 0 to 100.

    smoothing
        The shape of the rig's smoothing.
        Default: spring.

    lens
        The lens. An orthographic one frames what `fov_degrees` would at the group.

    projection
        How depth affects size on screen.
        Default: perspective.

    fov_degrees
        The vertical field of view of a perspective lens.
        Unit: degrees. Default: 60.0. Range: 0.1 to 179.

    ortho_size
        Half the height of an orthographic view.
        Unit: world units (the default is in metres). Default: 5.0. At least 0.0001.

    near
        The distance to the near plane. An orthographic one may be zero or negative.
        Unit: world units (the default is in metres). Default: 0.1.

    far
        The distance to the far plane.
        Unit: world units (the default is in metres). Default: 1000.0.

    shift
        How far the view is off centre, right and up, in view widths and heights.
        Default: (0.0, 0.0). Range: -8 to 8.

    aspect
        The width over the height of what is seen. Unset, it is the viewport's.
        Default: unset. Range: 0.05 to 100.
    """
    def __new__(
        cls,
        *,
        space: Space = ...,
        up_axis: Literal["y", "z"] = ...,
        handedness: Literal["right", "left"] = ...,
        units_per_meter: float = ...,
        padding: float = ...,
        min_distance: float = ...,
        max_distance: float = ...,
        half_life: float = ...,
        smoothing: Literal["exponential", "spring"] = ...,
        lens: Lens = ...,
        projection: Literal["perspective", "orthographic"] = ...,
        fov_degrees: float = ...,
        ortho_size: float = ...,
        near: float = ...,
        far: float = ...,
        shift: _Numbers = ...,
        aspect: float | None = ...,
    ) -> Self: ...
    def __getnewargs_ex__(self) -> tuple[tuple[()], dict[str, Any]]: ...
    def replace(
        self,
        *,
        space: Space = ...,
        up_axis: Literal["y", "z"] = ...,
        handedness: Literal["right", "left"] = ...,
        units_per_meter: float = ...,
        padding: float = ...,
        min_distance: float = ...,
        max_distance: float = ...,
        half_life: float = ...,
        smoothing: Literal["exponential", "spring"] = ...,
        lens: Lens = ...,
        projection: Literal["perspective", "orthographic"] = ...,
        fov_degrees: float = ...,
        ortho_size: float = ...,
        near: float = ...,
        far: float = ...,
        shift: _Numbers = ...,
        aspect: float | None = ...,
    ) -> Self:
        """A copy with these fields changed."""
    @property
    def space(self) -> Space:
        """The host's coordinate system."""
    @property
    def up_axis(self) -> Literal["y", "z"]:
        """The world axis that points up.
        Default: y.
        """
    @property
    def handedness(self) -> Literal["right", "left"]:
        """Whether the world's axes follow the right-hand rule.
        Default: right.
        """
    @property
    def units_per_meter(self) -> float:
        """How many world units make a metre: 100 for centimetres. It scales default lengths only.
        Default: 1.0. Range: 0.001 to 1000.
        """
    @property
    def padding(self) -> float:
        """The share of the view to leave empty on each side.
        Default: 0.12. Range: 0 to 0.45.
        """
    @property
    def min_distance(self) -> float:
        """The closest that the eye comes to the middle of the group.
        Unit: world units (the default is in metres). Default: 5.0. At least 0.0001.
        """
    @property
    def max_distance(self) -> float:
        """The farthest that the eye goes from it.
        Unit: world units (the default is in metres). Default: 100.0. At least 0.0001.
        """
    @property
    def half_life(self) -> float:
        """The half-life of following.
        Unit: seconds. Default: 0.25. Range: 0 to 100.
        """
    @property
    def smoothing(self) -> Literal["exponential", "spring"]:
        """The shape of the rig's smoothing.
        Default: spring.
        """
    @property
    def lens(self) -> Lens:
        """The lens. An orthographic one frames what `fov_degrees` would at the group."""
    @property
    def projection(self) -> Literal["perspective", "orthographic"]:
        """How depth affects size on screen.
        Default: perspective.
        """
    @property
    def fov_degrees(self) -> float:
        """The vertical field of view of a perspective lens.
        Unit: degrees. Default: 60.0. Range: 0.1 to 179.
        """
    @property
    def ortho_size(self) -> float:
        """Half the height of an orthographic view.
        Unit: world units (the default is in metres). Default: 5.0. At least 0.0001.
        """
    @property
    def near(self) -> float:
        """The distance to the near plane. An orthographic one may be zero or negative.
        Unit: world units (the default is in metres). Default: 0.1.
        """
    @property
    def far(self) -> float:
        """The distance to the far plane.
        Unit: world units (the default is in metres). Default: 1000.0.
        """
    @property
    def shift(self) -> tuple[float, float]:
        """How far the view is off centre, right and up, in view widths and heights.
        Default: (0.0, 0.0). Range: -8 to 8.
        """
    @property
    def aspect(self) -> float | None:
        """The width over the height of what is seen. Unset, it is the viewport's.
        Default: unset. Range: 0.05 to 100.
        """
    @staticmethod
    def for_space(space: Space | None = None, *, scalar: _Scalar = "f32") -> GroupSettings:
        """The defaults for a host's space: lengths are in its unit."""

@final
class Impulse:
    """One jolt, such as a landing or a blast.

    kick
        The camera's farthest offset, in the world.
        Unit: world units. Default: (0.0, 0.0, 0.0).

    fov_kick
        The most that the field of view widens.
        Unit: degrees. Default: 0.0. Range: -90 to 90.

    position
        Where it happens.
        Unit: world units. Default: (0.0, 0.0, 0.0).

    radius
        The distance from the camera's focus at which it has faded out. Unset, it reaches everywhere.
        Unit: world units. Default: unset. At least 0.001.

    attack
        How long it takes to peak.
        Unit: seconds. Default: 0.04. Range: 0 to 100.

    decay
        How long it then takes to die away.
        Unit: seconds. Default: 0.4. Range: 0.001 to 100.

    frequency
        How often it swings back and forth as it dies away. 0 is a single push.
        Unit: per second. Default: 5.0. Range: 0 to 100.
    """
    def __new__(
        cls,
        *,
        kick: _Numbers = ...,
        fov_kick: float = ...,
        position: _Numbers = ...,
        radius: float | None = ...,
        attack: float = ...,
        decay: float = ...,
        frequency: float = ...,
    ) -> Self: ...
    def __getnewargs_ex__(self) -> tuple[tuple[()], dict[str, Any]]: ...
    def replace(
        self,
        *,
        kick: _Numbers = ...,
        fov_kick: float = ...,
        position: _Numbers = ...,
        radius: float | None = ...,
        attack: float = ...,
        decay: float = ...,
        frequency: float = ...,
    ) -> Self:
        """A copy with these fields changed."""
    @property
    def kick(self) -> tuple[float, float, float]:
        """The camera's farthest offset, in the world.
        Unit: world units. Default: (0.0, 0.0, 0.0).
        """
    @property
    def fov_kick(self) -> float:
        """The most that the field of view widens.
        Unit: degrees. Default: 0.0. Range: -90 to 90.
        """
    @property
    def position(self) -> tuple[float, float, float]:
        """Where it happens.
        Unit: world units. Default: (0.0, 0.0, 0.0).
        """
    @property
    def radius(self) -> float | None:
        """The distance from the camera's focus at which it has faded out. Unset, it reaches everywhere.
        Unit: world units. Default: unset. At least 0.001.
        """
    @property
    def attack(self) -> float:
        """How long it takes to peak.
        Unit: seconds. Default: 0.04. Range: 0 to 100.
        """
    @property
    def decay(self) -> float:
        """How long it then takes to die away.
        Unit: seconds. Default: 0.4. Range: 0.001 to 100.
        """
    @property
    def frequency(self) -> float:
        """How often it swings back and forth as it dies away. 0 is a single push.
        Unit: per second. Default: 5.0. Range: 0 to 100.
        """

@final
class Interpolator:
    """Keeps the cameras of the last two ticks, for a display that is faster than the simulation.

    An interpolator that has seen no tick.
    """
    def __copy__(self) -> Self: ...
    @property
    def scalar(self) -> _Scalar:
        """The number type that this computes in."""
    def __new__(cls, *, scalar: _Scalar = "f32") -> Self: ...
    def push(self, camera: Camera) -> None:
        """Records a tick's camera."""
    def push_2d(self, camera: Camera2d) -> None:
        """`push` for a 2D camera."""
    def at(self, fraction: float) -> Camera:
        """The camera at `fraction`, from 0 to 1, of the way from the tick before last to the last."""
    def at_2d(self, fraction: float) -> Camera2d:
        """`at` for 2D cameras."""
    def cut(self) -> None:
        """Makes the next tick stand alone, so that no frame shows the way there."""
    def rebase(self, shift: _Numbers) -> None:
        """Follows a teleport or a move of the origin that added `shift` to the camera. 2D uses x and y."""
    def simulate(
        self,
        cameras: Trace | Sequence[Trace | Camera | Camera2d],
        *,
        viewport: ArrayLike | None = None,
        obstacles: _World | None = None,
        **inputs: Any,
    ) -> Trace:
        """The cameras of a whole run after this stage, as a `Trace`. It is left as it was.

        `cameras` is a trace, or a list of them for a director. A method's name is a keyword, with its
        arguments by the second: `add_trauma={2.5: 0.7}`.
        """

@final
class Lens:
    """A perspective or orthographic lens.

    projection
        How depth affects size on screen.
        Default: perspective.

    fov_degrees
        The vertical field of view of a perspective lens.
        Unit: degrees. Default: 60.0. Range: 0.1 to 179.

    ortho_size
        Half the height of an orthographic view.
        Unit: world units (the default is in metres). Default: 5.0. At least 0.0001.

    near
        The distance to the near plane. An orthographic one may be zero or negative.
        Unit: world units (the default is in metres). Default: 0.1.

    far
        The distance to the far plane.
        Unit: world units (the default is in metres). Default: 1000.0.

    shift
        How far the view is off centre, right and up, in view widths and heights.
        Default: (0.0, 0.0). Range: -8 to 8.

    aspect
        The width over the height of what is seen. Unset, it is the viewport's.
        Default: unset. Range: 0.05 to 100.
    """
    def __new__(
        cls,
        *,
        projection: Literal["perspective", "orthographic"] = ...,
        fov_degrees: float = ...,
        ortho_size: float = ...,
        near: float = ...,
        far: float = ...,
        shift: _Numbers = ...,
        aspect: float | None = ...,
    ) -> Self: ...
    def __getnewargs_ex__(self) -> tuple[tuple[()], dict[str, Any]]: ...
    def replace(
        self,
        *,
        projection: Literal["perspective", "orthographic"] = ...,
        fov_degrees: float = ...,
        ortho_size: float = ...,
        near: float = ...,
        far: float = ...,
        shift: _Numbers = ...,
        aspect: float | None = ...,
    ) -> Self:
        """A copy with these fields changed."""
    @property
    def projection(self) -> Literal["perspective", "orthographic"]:
        """How depth affects size on screen.
        Default: perspective.
        """
    @property
    def fov_degrees(self) -> float:
        """The vertical field of view of a perspective lens.
        Unit: degrees. Default: 60.0. Range: 0.1 to 179.
        """
    @property
    def ortho_size(self) -> float:
        """Half the height of an orthographic view.
        Unit: world units (the default is in metres). Default: 5.0. At least 0.0001.
        """
    @property
    def near(self) -> float:
        """The distance to the near plane. An orthographic one may be zero or negative.
        Unit: world units (the default is in metres). Default: 0.1.
        """
    @property
    def far(self) -> float:
        """The distance to the far plane.
        Unit: world units (the default is in metres). Default: 1000.0.
        """
    @property
    def shift(self) -> tuple[float, float]:
        """How far the view is off centre, right and up, in view widths and heights.
        Default: (0.0, 0.0). Range: -8 to 8.
        """
    @property
    def aspect(self) -> float | None:
        """The width over the height of what is seen. Unset, it is the viewport's.
        Default: unset. Range: 0.05 to 100.
        """
    @staticmethod
    def for_space(space: Space | None = None, *, scalar: _Scalar = "f32") -> Lens:
        """The defaults for a host's space: lengths are in its unit."""
    @staticmethod
    def off_center(
        left: float,
        right: float,
        bottom: float,
        top: float,
        near: float,
        far: float,
        projection: Literal["perspective", "orthographic"] | None = None,
        *,
        scalar: _Scalar = "f32",
    ) -> Lens:
        """The lens that sees a rectangle of the near plane, as `glFrustum` and `glOrtho` describe it."""
    @property
    def probe_radius(self) -> float:
        """The radius about the eye that holds the near plane on any screen up to 32:9.

        An orthographic near plane is as large as the view, so there it reaches only its centre.
        """

@final
class LensMotion:
    """Eases the zoom of any camera, for sprinting and aiming, and can lock its horizontal view.

    A stage that starts at a zoom of 1.

    Any field of `LensMotionSettings` may be given by keyword.

    half_life
        The half-life of a change of zoom.
        Unit: seconds. Default: 0.1. Range: 0 to 100.

    smoothing
        The shape of that change.
        Default: spring.

    locked_aspect
        If set, every screen shows the width that a screen of this aspect would.
        Default: unset. Range: 0.05 to 100.
    """
    def __copy__(self) -> Self: ...
    @property
    def scalar(self) -> _Scalar:
        """The number type that this computes in."""
    def __new__(
        cls,
        settings: LensMotionSettings | None = None,
        *,
        scalar: _Scalar = "f32",
        half_life: float = ...,
        smoothing: Literal["exponential", "spring"] = ...,
        locked_aspect: float | None = ...,
    ) -> Self: ...
    def update(self, camera: Camera, viewport: _Numbers, dt: float) -> Camera:
        """The camera with its lens zoomed, for a viewport of this size, after `dt` more seconds."""
    def set_zoom(self, zoom: float) -> None:
        """Eases to a magnification from 0.1 to 100: 2 to aim, 0.85 to sprint, 1 for the lens's own."""
    @property
    def zoom(self) -> float:
        """The magnification now."""
    @property
    def settings(self) -> LensMotionSettings:
        """The settings in use."""
    def set_settings(
        self,
        settings: LensMotionSettings | None = None,
        *,
        half_life: float = ...,
        smoothing: Literal["exponential", "spring"] = ...,
        locked_aspect: float | None = ...,
    ) -> None:
        """Changes the settings. The motion carries on.

        Any field of `LensMotionSettings` may be given by keyword.
        """
    def cut(self) -> None:
        """Finishes a change of zoom at once."""
    def is_settled(self) -> bool:
        """Whether the zoom has stopped changing."""
    def simulate(
        self,
        cameras: Trace | Sequence[Trace | Camera | Camera2d],
        *,
        viewport: ArrayLike | None = None,
        obstacles: _World | None = None,
        **inputs: Any,
    ) -> Trace:
        """The cameras of a whole run after this stage, as a `Trace`. It is left as it was.

        `cameras` is a trace, or a list of them for a director. A method's name is a keyword, with its
        arguments by the second: `add_trauma={2.5: 0.7}`.
        """

@final
class LensMotionSettings:
    """The tuning of a `LensMotion`.

    half_life
        The half-life of a change of zoom.
        Unit: seconds. Default: 0.1. Range: 0 to 100.

    smoothing
        The shape of that change.
        Default: spring.

    locked_aspect
        If set, every screen shows the width that a screen of this aspect would.
        Default: unset. Range: 0.05 to 100.
    """
    def __new__(
        cls,
        *,
        half_life: float = ...,
        smoothing: Literal["exponential", "spring"] = ...,
        locked_aspect: float | None = ...,
    ) -> Self: ...
    def __getnewargs_ex__(self) -> tuple[tuple[()], dict[str, Any]]: ...
    def replace(
        self,
        *,
        half_life: float = ...,
        smoothing: Literal["exponential", "spring"] = ...,
        locked_aspect: float | None = ...,
    ) -> Self:
        """A copy with these fields changed."""
    @property
    def half_life(self) -> float:
        """The half-life of a change of zoom.
        Unit: seconds. Default: 0.1. Range: 0 to 100.
        """
    @property
    def smoothing(self) -> Literal["exponential", "spring"]:
        """The shape of that change.
        Default: spring.
        """
    @property
    def locked_aspect(self) -> float | None:
        """If set, every screen shows the width that a screen of this aspect would.
        Default: unset. Range: 0.05 to 100.
        """

@final
class LockOn:
    """A camera behind the player and a little to one side, that keeps both fighters on screen.

    A rig with no history: its first update starts at rest.

    Any field of `LockOnSettings` may be given by keyword.

    space
        The host's coordinate system.

    up_axis
        The world axis that points up.
        Default: y.

    handedness
        Whether the world's axes follow the right-hand rule.
        Default: right.

    units_per_meter
        How many world units make a metre: 100 for centimetres. It scales default lengths only.
        Default: 1.0. Range: 0.001 to 1000.

    side_angle
        How far to the right of straight behind the camera stands, so that the player hides no one.
        Unit: degrees. Default: 38.0. Range: -90 to 90.

    pitch
        The pitch of the shot.
        Unit: degrees. Default: -15.0. Range: -90 to 90.

    max_turn_speed
        The fastest that the camera turns.
        Unit: degrees per second. Default: 150.0. Range: 0 to 3600.

    close_range
        The level distance within which turning fades out, so that a passing enemy causes no flip.
        Unit: world units (the default is in metres). Default: 2.5. At least 0.001.

    turn_half_life
        The half-life of turning.
        Unit: seconds. Default: 0.15. Range: 0 to 100.

    switch_distance
        An enemy that moves this far from the player in one frame counts as another enemy.
        Unit: world units (the default is in metres). Default: 1.5. At least 0.

    half_life
        The half-life of following, and of locking, switching and releasing.
        Unit: seconds. Default: 0.2. Range: 0 to 100.

    smoothing
        The shape of that smoothing.
        Default: spring.

    player_height
        The player's height. Sweeps start at five sixths of it, which must be clear of walls.
        Unit: world units (the default is in metres). Default: 1.8. At least 0.

    enemy_height
        The enemy's height.
        Unit: world units (the default is in metres). Default: 1.8. At least 0.

    padding
        The share of the view to leave empty on each side.
        Default: 0.14. Range: 0 to 0.45.

    min_distance
        The closest that the eye comes to the middle of the two, unless a wall pushes it.
        Unit: world units (the default is in metres). Default: 4.8. At least 0.0001.

    max_distance
        The farthest that the eye goes from it.
        Unit: world units (the default is in metres). Default: 60.0. At least 0.0001.

    margin
        How far short of an obstacle the probe stops.
        Unit: world units (the default is in metres). Default: 0.3. At least 0.

    recovery_half_life
        The half-life of easing back out after a collision.
        Unit: seconds. Default: 0.2. Range: 0 to 100.

    lens
        The lens.

    projection
        How depth affects size on screen.
        Default: perspective.

    fov_degrees
        The vertical field of view of a perspective lens.
        Unit: degrees. Default: 60.0. Range: 0.1 to 179.

    ortho_size
        Half the height of an orthographic view.
        Unit: world units (the default is in metres). Default: 5.0. At least 0.0001.

    near
        The distance to the near plane. An orthographic one may be zero or negative.
        Unit: world units (the default is in metres). Default: 0.1.

    far
        The distance to the far plane.
        Unit: world units (the default is in metres). Default: 1000.0.

    shift
        How far the view is off centre, right and up, in view widths and heights.
        Default: (0.0, 0.0). Range: -8 to 8.

    aspect
        The width over the height of what is seen. Unset, it is the viewport's.
        Default: unset. Range: 0.05 to 100.
    """
    def __copy__(self) -> Self: ...
    @property
    def scalar(self) -> _Scalar:
        """The number type that this computes in."""
    def __new__(
        cls,
        settings: LockOnSettings | None = None,
        *,
        scalar: _Scalar = "f32",
        space: Space = ...,
        up_axis: Literal["y", "z"] = ...,
        handedness: Literal["right", "left"] = ...,
        units_per_meter: float = ...,
        side_angle: float = ...,
        pitch: float = ...,
        max_turn_speed: float = ...,
        close_range: float = ...,
        turn_half_life: float = ...,
        switch_distance: float = ...,
        half_life: float = ...,
        smoothing: Literal["exponential", "spring"] = ...,
        player_height: float = ...,
        enemy_height: float = ...,
        padding: float = ...,
        min_distance: float = ...,
        max_distance: float = ...,
        margin: float = ...,
        recovery_half_life: float = ...,
        lens: Lens = ...,
        projection: Literal["perspective", "orthographic"] = ...,
        fov_degrees: float = ...,
        ortho_size: float = ...,
        near: float = ...,
        far: float = ...,
        shift: _Numbers = ...,
        aspect: float | None = ...,
    ) -> Self: ...
    def update(
        self,
        player: _Numbers,
        enemy: _Numbers | None,
        viewport: _Numbers,
        dt: float,
        obstacles: _World | None = None,
    ) -> Camera:
        """The camera for the feet of the two, after `dt` more seconds. With no enemy it keeps its yaw.

        `obstacles` must leave out the player's body.
        """
    def set_yaw(self, yaw: float) -> None:
        """Sets the yaw in degrees at once: to take over from another camera without a swing."""
    @property
    def yaw(self) -> float:
        """The yaw in degrees, above -180 and up to 180. Positive is left."""
    @property
    def settings(self) -> LockOnSettings:
        """The settings in use."""
    def set_settings(
        self,
        settings: LockOnSettings | None = None,
        *,
        space: Space = ...,
        up_axis: Literal["y", "z"] = ...,
        handedness: Literal["right", "left"] = ...,
        units_per_meter: float = ...,
        side_angle: float = ...,
        pitch: float = ...,
        max_turn_speed: float = ...,
        close_range: float = ...,
        turn_half_life: float = ...,
        switch_distance: float = ...,
        half_life: float = ...,
        smoothing: Literal["exponential", "spring"] = ...,
        player_height: float = ...,
        enemy_height: float = ...,
        padding: float = ...,
        min_distance: float = ...,
        max_distance: float = ...,
        margin: float = ...,
        recovery_half_life: float = ...,
        lens: Lens = ...,
        projection: Literal["perspective", "orthographic"] = ...,
        fov_degrees: float = ...,
        ortho_size: float = ...,
        near: float = ...,
        far: float = ...,
        shift: _Numbers = ...,
        aspect: float | None = ...,
    ) -> None:
        """Changes the settings. The motion carries on.

        Any field of `LockOnSettings` may be given by keyword.
        """
    def cut(self) -> None:
        """Drops the history, so that the next update starts at rest, facing the enemy."""
    def warp(self, shift: _Numbers) -> None:
        """Carries the history along with a subject that teleported by `shift`."""
    def is_settled(self) -> bool:
        """Whether more updates with the same input would give the same camera."""
    def rebase(self, shift: _Numbers) -> None:
        """Follows a move of the world's origin that added `shift` to every position."""
    def simulate(
        self,
        run: Run | ArrayLike,
        targets: ArrayLike | None = None,
        *,
        viewport: ArrayLike | None = None,
        obstacles: _World | None = None,
        **inputs: Any,
    ) -> Trace:
        """The cameras for a whole run, as a `Trace`. This rig is left as it was.

        `run` is a `Run`, or an array of times with `targets` and any input by keyword. Any other method's
        name is a keyword too, with its arguments by the second: `set_settings={2.5: {"near": 1}}`.
        """

@final
class LockOnSettings:
    """The tuning of a `LockOn` camera.

    space
        The host's coordinate system.

    up_axis
        The world axis that points up.
        Default: y.

    handedness
        Whether the world's axes follow the right-hand rule.
        Default: right.

    units_per_meter
        How many world units make a metre: 100 for centimetres. It scales default lengths only.
        Default: 1.0. Range: 0.001 to 1000.

    side_angle
        How far to the right of straight behind the camera stands, so that the player hides no one.
        Unit: degrees. Default: 38.0. Range: -90 to 90.

    pitch
        The pitch of the shot.
        Unit: degrees. Default: -15.0. Range: -90 to 90.

    max_turn_speed
        The fastest that the camera turns.
        Unit: degrees per second. Default: 150.0. Range: 0 to 3600.

    close_range
        The level distance within which turning fades out, so that a passing enemy causes no flip.
        Unit: world units (the default is in metres). Default: 2.5. At least 0.001.

    turn_half_life
        The half-life of turning.
        Unit: seconds. Default: 0.15. Range: 0 to 100.

    switch_distance
        An enemy that moves this far from the player in one frame counts as another enemy.
        Unit: world units (the default is in metres). Default: 1.5. At least 0.

    half_life
        The half-life of following, and of locking, switching and releasing.
        Unit: seconds. Default: 0.2. Range: 0 to 100.

    smoothing
        The shape of that smoothing.
        Default: spring.

    player_height
        The player's height. Sweeps start at five sixths of it, which must be clear of walls.
        Unit: world units (the default is in metres). Default: 1.8. At least 0.

    enemy_height
        The enemy's height.
        Unit: world units (the default is in metres). Default: 1.8. At least 0.

    padding
        The share of the view to leave empty on each side.
        Default: 0.14. Range: 0 to 0.45.

    min_distance
        The closest that the eye comes to the middle of the two, unless a wall pushes it.
        Unit: world units (the default is in metres). Default: 4.8. At least 0.0001.

    max_distance
        The farthest that the eye goes from it.
        Unit: world units (the default is in metres). Default: 60.0. At least 0.0001.

    margin
        How far short of an obstacle the probe stops.
        Unit: world units (the default is in metres). Default: 0.3. At least 0.

    recovery_half_life
        The half-life of easing back out after a collision.
        Unit: seconds. Default: 0.2. Range: 0 to 100.

    lens
        The lens.

    projection
        How depth affects size on screen.
        Default: perspective.

    fov_degrees
        The vertical field of view of a perspective lens.
        Unit: degrees. Default: 60.0. Range: 0.1 to 179.

    ortho_size
        Half the height of an orthographic view.
        Unit: world units (the default is in metres). Default: 5.0. At least 0.0001.

    near
        The distance to the near plane. An orthographic one may be zero or negative.
        Unit: world units (the default is in metres). Default: 0.1.

    far
        The distance to the far plane.
        Unit: world units (the default is in metres). Default: 1000.0.

    shift
        How far the view is off centre, right and up, in view widths and heights.
        Default: (0.0, 0.0). Range: -8 to 8.

    aspect
        The width over the height of what is seen. Unset, it is the viewport's.
        Default: unset. Range: 0.05 to 100.
    """
    def __new__(
        cls,
        *,
        space: Space = ...,
        up_axis: Literal["y", "z"] = ...,
        handedness: Literal["right", "left"] = ...,
        units_per_meter: float = ...,
        side_angle: float = ...,
        pitch: float = ...,
        max_turn_speed: float = ...,
        close_range: float = ...,
        turn_half_life: float = ...,
        switch_distance: float = ...,
        half_life: float = ...,
        smoothing: Literal["exponential", "spring"] = ...,
        player_height: float = ...,
        enemy_height: float = ...,
        padding: float = ...,
        min_distance: float = ...,
        max_distance: float = ...,
        margin: float = ...,
        recovery_half_life: float = ...,
        lens: Lens = ...,
        projection: Literal["perspective", "orthographic"] = ...,
        fov_degrees: float = ...,
        ortho_size: float = ...,
        near: float = ...,
        far: float = ...,
        shift: _Numbers = ...,
        aspect: float | None = ...,
    ) -> Self: ...
    def __getnewargs_ex__(self) -> tuple[tuple[()], dict[str, Any]]: ...
    def replace(
        self,
        *,
        space: Space = ...,
        up_axis: Literal["y", "z"] = ...,
        handedness: Literal["right", "left"] = ...,
        units_per_meter: float = ...,
        side_angle: float = ...,
        pitch: float = ...,
        max_turn_speed: float = ...,
        close_range: float = ...,
        turn_half_life: float = ...,
        switch_distance: float = ...,
        half_life: float = ...,
        smoothing: Literal["exponential", "spring"] = ...,
        player_height: float = ...,
        enemy_height: float = ...,
        padding: float = ...,
        min_distance: float = ...,
        max_distance: float = ...,
        margin: float = ...,
        recovery_half_life: float = ...,
        lens: Lens = ...,
        projection: Literal["perspective", "orthographic"] = ...,
        fov_degrees: float = ...,
        ortho_size: float = ...,
        near: float = ...,
        far: float = ...,
        shift: _Numbers = ...,
        aspect: float | None = ...,
    ) -> Self:
        """A copy with these fields changed."""
    @property
    def space(self) -> Space:
        """The host's coordinate system."""
    @property
    def up_axis(self) -> Literal["y", "z"]:
        """The world axis that points up.
        Default: y.
        """
    @property
    def handedness(self) -> Literal["right", "left"]:
        """Whether the world's axes follow the right-hand rule.
        Default: right.
        """
    @property
    def units_per_meter(self) -> float:
        """How many world units make a metre: 100 for centimetres. It scales default lengths only.
        Default: 1.0. Range: 0.001 to 1000.
        """
    @property
    def side_angle(self) -> float:
        """How far to the right of straight behind the camera stands, so that the player hides no one.
        Unit: degrees. Default: 38.0. Range: -90 to 90.
        """
    @property
    def pitch(self) -> float:
        """The pitch of the shot.
        Unit: degrees. Default: -15.0. Range: -90 to 90.
        """
    @property
    def max_turn_speed(self) -> float:
        """The fastest that the camera turns.
        Unit: degrees per second. Default: 150.0. Range: 0 to 3600.
        """
    @property
    def close_range(self) -> float:
        """The level distance within which turning fades out, so that a passing enemy causes no flip.
        Unit: world units (the default is in metres). Default: 2.5. At least 0.001.
        """
    @property
    def turn_half_life(self) -> float:
        """The half-life of turning.
        Unit: seconds. Default: 0.15. Range: 0 to 100.
        """
    @property
    def switch_distance(self) -> float:
        """An enemy that moves this far from the player in one frame counts as another enemy.
        Unit: world units (the default is in metres). Default: 1.5. At least 0.
        """
    @property
    def half_life(self) -> float:
        """The half-life of following, and of locking, switching and releasing.
        Unit: seconds. Default: 0.2. Range: 0 to 100.
        """
    @property
    def smoothing(self) -> Literal["exponential", "spring"]:
        """The shape of that smoothing.
        Default: spring.
        """
    @property
    def player_height(self) -> float:
        """The player's height. Sweeps start at five sixths of it, which must be clear of walls.
        Unit: world units (the default is in metres). Default: 1.8. At least 0.
        """
    @property
    def enemy_height(self) -> float:
        """The enemy's height.
        Unit: world units (the default is in metres). Default: 1.8. At least 0.
        """
    @property
    def padding(self) -> float:
        """The share of the view to leave empty on each side.
        Default: 0.14. Range: 0 to 0.45.
        """
    @property
    def min_distance(self) -> float:
        """The closest that the eye comes to the middle of the two, unless a wall pushes it.
        Unit: world units (the default is in metres). Default: 4.8. At least 0.0001.
        """
    @property
    def max_distance(self) -> float:
        """The farthest that the eye goes from it.
        Unit: world units (the default is in metres). Default: 60.0. At least 0.0001.
        """
    @property
    def margin(self) -> float:
        """How far short of an obstacle the probe stops.
        Unit: world units (the default is in metres). Default: 0.3. At least 0.
        """
    @property
    def recovery_half_life(self) -> float:
        """The half-life of easing back out after a collision.
        Unit: seconds. Default: 0.2. Range: 0 to 100.
        """
    @property
    def lens(self) -> Lens:
        """The lens."""
    @property
    def projection(self) -> Literal["perspective", "orthographic"]:
        """How depth affects size on screen.
        Default: perspective.
        """
    @property
    def fov_degrees(self) -> float:
        """The vertical field of view of a perspective lens.
        Unit: degrees. Default: 60.0. Range: 0.1 to 179.
        """
    @property
    def ortho_size(self) -> float:
        """Half the height of an orthographic view.
        Unit: world units (the default is in metres). Default: 5.0. At least 0.0001.
        """
    @property
    def near(self) -> float:
        """The distance to the near plane. An orthographic one may be zero or negative.
        Unit: world units (the default is in metres). Default: 0.1.
        """
    @property
    def far(self) -> float:
        """The distance to the far plane.
        Unit: world units (the default is in metres). Default: 1000.0.
        """
    @property
    def shift(self) -> tuple[float, float]:
        """How far the view is off centre, right and up, in view widths and heights.
        Default: (0.0, 0.0). Range: -8 to 8.
        """
    @property
    def aspect(self) -> float | None:
        """The width over the height of what is seen. Unset, it is the viewport's.
        Default: unset. Range: 0.05 to 100.
        """
    @staticmethod
    def for_space(space: Space | None = None, *, scalar: _Scalar = "f32") -> LockOnSettings:
        """The defaults for a host's space: lengths are in its unit."""

@final
class LookAhead:
    """How far a camera looks ahead of a moving target.

    look_ahead_seconds
        How far ahead in time to look. 0 turns it off.
        Unit: seconds. Default: 0.0. Range: 0 to 10.

    look_ahead_half_life
        The half-life of the filter on the target's velocity.
        Unit: seconds. Default: 0.25. Range: 0.01 to 10.

    max_look_ahead
        The farthest to look ahead.
        Unit: world units (the default is in metres). Default: 2.0. At least 0.
    """
    def __new__(
        cls,
        *,
        look_ahead_seconds: float = ...,
        look_ahead_half_life: float = ...,
        max_look_ahead: float = ...,
    ) -> Self: ...
    def __getnewargs_ex__(self) -> tuple[tuple[()], dict[str, Any]]: ...
    def replace(
        self,
        *,
        look_ahead_seconds: float = ...,
        look_ahead_half_life: float = ...,
        max_look_ahead: float = ...,
    ) -> Self:
        """A copy with these fields changed."""
    @property
    def look_ahead_seconds(self) -> float:
        """How far ahead in time to look. 0 turns it off.
        Unit: seconds. Default: 0.0. Range: 0 to 10.
        """
    @property
    def look_ahead_half_life(self) -> float:
        """The half-life of the filter on the target's velocity.
        Unit: seconds. Default: 0.25. Range: 0.01 to 10.
        """
    @property
    def max_look_ahead(self) -> float:
        """The farthest to look ahead.
        Unit: world units (the default is in metres). Default: 2.0. At least 0.
        """
    @staticmethod
    def for_space(space: Space | None = None, *, scalar: _Scalar = "f32") -> LookAhead:
        """The defaults for a host's space: lengths are in its unit."""

@final
class LookSettings:
    """How a player turns a camera.

    mouse_sensitivity
        The turn for mouse movement across and down.
        Unit: degrees per pixel. Default: (0.5, 0.5). Range: 0 to 90.

    invert_mouse_y
        Whether moving the mouse down looks up.
        Default: false.

    stick_speed
        The turn with the stick fully across and fully up.
        Unit: degrees per second. Default: (180.0, 180.0). Range: 0 to 3600.

    stick_dead_zone
        The share of the stick's travel, about its centre, that does nothing.
        Default: 0.15. Range: 0 to 0.95.

    stick_ramp
        How long a pushed stick takes to reach its speed.
        Unit: seconds. Default: 0.0. Range: 0 to 10.

    invert_stick_x
        Whether pushing the stick right turns left.
        Default: false.

    invert_stick_y
        Whether pushing the stick up looks down.
        Default: false.

    turn_half_life
        The half-life of an eased turn. The player's own turning is never smoothed.
        Unit: seconds. Default: 0.15. Range: 0 to 100.
    """
    def __new__(
        cls,
        *,
        mouse_sensitivity: _Numbers | float = ...,
        invert_mouse_y: bool = ...,
        stick_speed: _Numbers | float = ...,
        stick_dead_zone: float = ...,
        stick_ramp: float = ...,
        invert_stick_x: bool = ...,
        invert_stick_y: bool = ...,
        turn_half_life: float = ...,
    ) -> Self: ...
    def __getnewargs_ex__(self) -> tuple[tuple[()], dict[str, Any]]: ...
    def replace(
        self,
        *,
        mouse_sensitivity: _Numbers | float = ...,
        invert_mouse_y: bool = ...,
        stick_speed: _Numbers | float = ...,
        stick_dead_zone: float = ...,
        stick_ramp: float = ...,
        invert_stick_x: bool = ...,
        invert_stick_y: bool = ...,
        turn_half_life: float = ...,
    ) -> Self:
        """A copy with these fields changed."""
    @property
    def mouse_sensitivity(self) -> tuple[float, float]:
        """The turn for mouse movement across and down.
        Unit: degrees per pixel. Default: (0.5, 0.5). Range: 0 to 90.
        """
    @property
    def invert_mouse_y(self) -> bool:
        """Whether moving the mouse down looks up.
        Default: false.
        """
    @property
    def stick_speed(self) -> tuple[float, float]:
        """The turn with the stick fully across and fully up.
        Unit: degrees per second. Default: (180.0, 180.0). Range: 0 to 3600.
        """
    @property
    def stick_dead_zone(self) -> float:
        """The share of the stick's travel, about its centre, that does nothing.
        Default: 0.15. Range: 0 to 0.95.
        """
    @property
    def stick_ramp(self) -> float:
        """How long a pushed stick takes to reach its speed.
        Unit: seconds. Default: 0.0. Range: 0 to 10.
        """
    @property
    def invert_stick_x(self) -> bool:
        """Whether pushing the stick right turns left.
        Default: false.
        """
    @property
    def invert_stick_y(self) -> bool:
        """Whether pushing the stick up looks down.
        Default: false.
        """
    @property
    def turn_half_life(self) -> float:
        """The half-life of an eased turn. The player's own turning is never smoothed.
        Unit: seconds. Default: 0.15. Range: 0 to 100.
        """

@final
class Map:
    """A camera over a map or a board: drag, edge scroll, and zoom about the cursor or a pinch.

    A rig with no history: its first update starts at rest.

    Any field of `MapSettings` may be given by keyword.

    start_units_per_pixel
        The zoom that a new rig starts with.
        Unit: units per pixel. Default: 1.0. At least 0.0001.

    min_units_per_pixel
        The closest that the camera zooms in.
        Unit: units per pixel. Default: 0.125. At least 0.0001.

    max_units_per_pixel
        The farthest that the camera zooms out.
        Unit: units per pixel. Default: 8.0. At least 0.0001.

    half_life
        The half-life of zooming and of `set_center`. Drags and pinches are never smoothed.
        Unit: seconds. Default: 0.06. Range: 0 to 100.

    smoothing
        The shape of that smoothing.
        Default: exponential.

    momentum_half_life
        The half-life of a fling's speed.
        Unit: seconds. Default: 0.2. Range: 0 to 100.

    edge_width
        The width of the band at each edge that scrolls, as a share of the view's height.
        Default: 0.04. Range: 0.001 to 0.5.

    edge_speed
        The view heights a second that it scrolls with the cursor on the very edge.
        Unit: per second. Default: 1.0. Range: 0 to 20.

    rotation_degrees
        The camera's turn from +X toward +Y: clockwise when Y is down.
        Unit: degrees. Default: 0.0.

    y_up
        Whether the world's Y points up the screen.
        Default: false.
    """
    def __copy__(self) -> Self: ...
    @property
    def scalar(self) -> _Scalar:
        """The number type that this computes in."""
    def __new__(
        cls,
        settings: MapSettings | None = None,
        *,
        scalar: _Scalar = "f32",
        start_units_per_pixel: float = ...,
        min_units_per_pixel: float = ...,
        max_units_per_pixel: float = ...,
        half_life: float = ...,
        smoothing: Literal["exponential", "spring"] = ...,
        momentum_half_life: float = ...,
        edge_width: float = ...,
        edge_speed: float = ...,
        rotation_degrees: float = ...,
        y_up: bool = ...,
    ) -> Self: ...
    def update(self, viewport: _Numbers, dt: float) -> Camera2d:
        """The camera for a viewport of this size in pixels, after `dt` more seconds."""
    def drag(self, dx: float, dy: float) -> None:
        """Drags the map with a pointer that moved by these pixels, at once. It stops a fling."""
    def fling(self, velocity: _Numbers) -> None:
        """Lets go of a drag at this velocity, in pixels a second."""
    def edge_scroll(self, cursor: _Numbers, viewport: _Numbers, dt: float) -> None:
        """Scrolls for `dt` seconds if the cursor is near an edge, faster the nearer it is."""
    def zoom_at(self, cursor: _Numbers, factor: float, viewport: _Numbers) -> None:
        """Magnifies by `factor`, keeping what is under the cursor there unless the bounds forbid it."""
    def pinch(
        self,
        middle: _Numbers,
        movement: _Numbers,
        factor: float,
        viewport: _Numbers,
    ) -> None:
        """Follows two fingers at once: their midpoint is now `middle`, having moved by `movement`
        pixels, and their distance has grown by `factor`.
        """
    def set_center(self, center: _Numbers) -> None:
        """Eases the view's centre to a world point. It stops a fling."""
    def set_bounds(self, bounds: Bounds | None) -> None:
        """Keeps the view inside these bounds, or frees it."""
    @property
    def settings(self) -> MapSettings:
        """The settings in use."""
    def set_settings(
        self,
        settings: MapSettings | None = None,
        *,
        start_units_per_pixel: float = ...,
        min_units_per_pixel: float = ...,
        max_units_per_pixel: float = ...,
        half_life: float = ...,
        smoothing: Literal["exponential", "spring"] = ...,
        momentum_half_life: float = ...,
        edge_width: float = ...,
        edge_speed: float = ...,
        rotation_degrees: float = ...,
        y_up: bool = ...,
    ) -> None:
        """Changes the settings. The motion carries on.

        Any field of `MapSettings` may be given by keyword.
        """
    def cut(self) -> None:
        """Drops the history, so that the next update starts at rest."""
    def warp(self, shift: _Numbers) -> None:
        """Carries the history along with a subject that teleported by `shift`."""
    def rebase(self, shift: _Numbers) -> None:
        """Follows a move of the world's origin that added `shift` to every position."""
    def is_settled(self) -> bool:
        """Whether more updates with the same input would give the same camera."""
    def simulate(
        self,
        run: Run | ArrayLike,
        targets: ArrayLike | None = None,
        *,
        viewport: ArrayLike | None = None,
        obstacles: _World | None = None,
        **inputs: Any,
    ) -> Trace:
        """The cameras for a whole run, as a `Trace`. This rig is left as it was.

        `run` is a `Run`, or an array of times with `targets` and any input by keyword. Any other method's
        name is a keyword too, with its arguments by the second: `set_settings={2.5: {"near": 1}}`.
        """

@final
class MapSettings:
    """The tuning of a `Map` camera.

    start_units_per_pixel
        The zoom that a new rig starts with.
        Unit: units per pixel. Default: 1.0. At least 0.0001.

    min_units_per_pixel
        The closest that the camera zooms in.
        Unit: units per pixel. Default: 0.125. At least 0.0001.

    max_units_per_pixel
        The farthest that the camera zooms out.
        Unit: units per pixel. Default: 8.0. At least 0.0001.

    half_life
        The half-life of zooming and of `set_center`. Drags and pinches are never smoothed.
        Unit: seconds. Default: 0.06. Range: 0 to 100.

    smoothing
        The shape of that smoothing.
        Default: exponential.

    momentum_half_life
        The half-life of a fling's speed.
        Unit: seconds. Default: 0.2. Range: 0 to 100.

    edge_width
        The width of the band at each edge that scrolls, as a share of the view's height.
        Default: 0.04. Range: 0.001 to 0.5.

    edge_speed
        The view heights a second that it scrolls with the cursor on the very edge.
        Unit: per second. Default: 1.0. Range: 0 to 20.

    rotation_degrees
        The camera's turn from +X toward +Y: clockwise when Y is down.
        Unit: degrees. Default: 0.0.

    y_up
        Whether the world's Y points up the screen.
        Default: false.
    """
    def __new__(
        cls,
        *,
        start_units_per_pixel: float = ...,
        min_units_per_pixel: float = ...,
        max_units_per_pixel: float = ...,
        half_life: float = ...,
        smoothing: Literal["exponential", "spring"] = ...,
        momentum_half_life: float = ...,
        edge_width: float = ...,
        edge_speed: float = ...,
        rotation_degrees: float = ...,
        y_up: bool = ...,
    ) -> Self: ...
    def __getnewargs_ex__(self) -> tuple[tuple[()], dict[str, Any]]: ...
    def replace(
        self,
        *,
        start_units_per_pixel: float = ...,
        min_units_per_pixel: float = ...,
        max_units_per_pixel: float = ...,
        half_life: float = ...,
        smoothing: Literal["exponential", "spring"] = ...,
        momentum_half_life: float = ...,
        edge_width: float = ...,
        edge_speed: float = ...,
        rotation_degrees: float = ...,
        y_up: bool = ...,
    ) -> Self:
        """A copy with these fields changed."""
    @property
    def start_units_per_pixel(self) -> float:
        """The zoom that a new rig starts with.
        Unit: units per pixel. Default: 1.0. At least 0.0001.
        """
    @property
    def min_units_per_pixel(self) -> float:
        """The closest that the camera zooms in.
        Unit: units per pixel. Default: 0.125. At least 0.0001.
        """
    @property
    def max_units_per_pixel(self) -> float:
        """The farthest that the camera zooms out.
        Unit: units per pixel. Default: 8.0. At least 0.0001.
        """
    @property
    def half_life(self) -> float:
        """The half-life of zooming and of `set_center`. Drags and pinches are never smoothed.
        Unit: seconds. Default: 0.06. Range: 0 to 100.
        """
    @property
    def smoothing(self) -> Literal["exponential", "spring"]:
        """The shape of that smoothing.
        Default: exponential.
        """
    @property
    def momentum_half_life(self) -> float:
        """The half-life of a fling's speed.
        Unit: seconds. Default: 0.2. Range: 0 to 100.
        """
    @property
    def edge_width(self) -> float:
        """The width of the band at each edge that scrolls, as a share of the view's height.
        Default: 0.04. Range: 0.001 to 0.5.
        """
    @property
    def edge_speed(self) -> float:
        """The view heights a second that it scrolls with the cursor on the very edge.
        Unit: per second. Default: 1.0. Range: 0 to 20.
        """
    @property
    def rotation_degrees(self) -> float:
        """The camera's turn from +X toward +Y: clockwise when Y is down.
        Unit: degrees. Default: 0.0.
        """
    @property
    def y_up(self) -> bool:
        """Whether the world's Y points up the screen.
        Default: false.
        """

class Matrices(NamedTuple):
    """The two matrices that most frames need."""
    view_projection: NDArray[np.float32]
    """From the world to clip space."""
    inverse_view_projection: NDArray[np.float32]
    """From clip space to the world."""

@final
class MultiTarget:
    """A 2D camera that moves and zooms to keep a group on screen.

    No target leaves the screen on any frame unless the group outgrows the zoom limit.

    A rig with no history: its first update starts at rest.

    Any field of `MultiTargetSettings` may be given by keyword.

    margin
        The room to leave on each side of the targets, across and down.
        Unit: world units. Default: (400.0, 200.0). At least 0.

    min_units_per_pixel
        The closest that the camera zooms in.
        Unit: units per pixel. Default: 1.5. At least 0.0001.

    max_units_per_pixel
        The farthest that the camera zooms out.
        Unit: units per pixel. Default: 5.0. At least 0.0001.

    half_life
        The half-life of following the centre.
        Unit: seconds. Default: 0.016666667. Range: 0 to 100.

    zoom_half_life
        The half-life of zooming.
        Unit: seconds. Default: 0.0402. Range: 0 to 100.

    smoothing
        The shape of the rig's smoothing.
        Default: exponential.

    centering
        What the camera centres on.
        Default: box.

    y_up
        Whether the world's Y points up the screen.
        Default: false.
    """
    def __copy__(self) -> Self: ...
    @property
    def scalar(self) -> _Scalar:
        """The number type that this computes in."""
    def __new__(
        cls,
        settings: MultiTargetSettings | None = None,
        *,
        scalar: _Scalar = "f32",
        margin: _Numbers | float = ...,
        min_units_per_pixel: float = ...,
        max_units_per_pixel: float = ...,
        half_life: float = ...,
        zoom_half_life: float = ...,
        smoothing: Literal["exponential", "spring"] = ...,
        centering: Literal["box", "weighted_mean"] = ...,
        y_up: bool = ...,
    ) -> Self: ...
    def update(
        self,
        targets: TargetSet | Sequence[Target | _Numbers] | ArrayLike,
        viewport: _Numbers,
        dt: float,
    ) -> Camera2d:
        """The camera for these targets and a viewport of this size, after `dt` more seconds.

        With no targets the camera holds.
        """
    def set_bounds(self, bounds: Bounds | None) -> None:
        """Keeps the view inside these bounds, or frees it."""
    @property
    def settings(self) -> MultiTargetSettings:
        """The settings in use."""
    def set_settings(
        self,
        settings: MultiTargetSettings | None = None,
        *,
        margin: _Numbers | float = ...,
        min_units_per_pixel: float = ...,
        max_units_per_pixel: float = ...,
        half_life: float = ...,
        zoom_half_life: float = ...,
        smoothing: Literal["exponential", "spring"] = ...,
        centering: Literal["box", "weighted_mean"] = ...,
        y_up: bool = ...,
    ) -> None:
        """Changes the settings. The motion carries on.

        Any field of `MultiTargetSettings` may be given by keyword.
        """
    def cut(self) -> None:
        """Drops the history, so that the next update starts at rest."""
    def warp(self, shift: _Numbers) -> None:
        """Carries the history along with a subject that teleported by `shift`."""
    def rebase(self, shift: _Numbers) -> None:
        """Follows a move of the world's origin that added `shift` to every position."""
    def is_settled(self) -> bool:
        """Whether more updates with the same input would give the same camera."""
    def simulate(
        self,
        run: Run | ArrayLike,
        targets: ArrayLike | None = None,
        *,
        viewport: ArrayLike | None = None,
        obstacles: _World | None = None,
        **inputs: Any,
    ) -> Trace:
        """The cameras for a whole run, as a `Trace`. This rig is left as it was.

        `run` is a `Run`, or an array of times with `targets` and any input by keyword. Any other method's
        name is a keyword too, with its arguments by the second: `set_settings={2.5: {"near": 1}}`.
        """

@final
class MultiTargetSettings:
    """The tuning of a `MultiTarget` camera.

    margin
        The room to leave on each side of the targets, across and down.
        Unit: world units. Default: (400.0, 200.0). At least 0.

    min_units_per_pixel
        The closest that the camera zooms in.
        Unit: units per pixel. Default: 1.5. At least 0.0001.

    max_units_per_pixel
        The farthest that the camera zooms out.
        Unit: units per pixel. Default: 5.0. At least 0.0001.

    half_life
        The half-life of following the centre.
        Unit: seconds. Default: 0.016666667. Range: 0 to 100.

    zoom_half_life
        The half-life of zooming.
        Unit: seconds. Default: 0.0402. Range: 0 to 100.

    smoothing
        The shape of the rig's smoothing.
        Default: exponential.

    centering
        What the camera centres on.
        Default: box.

    y_up
        Whether the world's Y points up the screen.
        Default: false.
    """
    def __new__(
        cls,
        *,
        margin: _Numbers | float = ...,
        min_units_per_pixel: float = ...,
        max_units_per_pixel: float = ...,
        half_life: float = ...,
        zoom_half_life: float = ...,
        smoothing: Literal["exponential", "spring"] = ...,
        centering: Literal["box", "weighted_mean"] = ...,
        y_up: bool = ...,
    ) -> Self: ...
    def __getnewargs_ex__(self) -> tuple[tuple[()], dict[str, Any]]: ...
    def replace(
        self,
        *,
        margin: _Numbers | float = ...,
        min_units_per_pixel: float = ...,
        max_units_per_pixel: float = ...,
        half_life: float = ...,
        zoom_half_life: float = ...,
        smoothing: Literal["exponential", "spring"] = ...,
        centering: Literal["box", "weighted_mean"] = ...,
        y_up: bool = ...,
    ) -> Self:
        """A copy with these fields changed."""
    @property
    def margin(self) -> tuple[float, float]:
        """The room to leave on each side of the targets, across and down.
        Unit: world units. Default: (400.0, 200.0). At least 0.
        """
    @property
    def min_units_per_pixel(self) -> float:
        """The closest that the camera zooms in.
        Unit: units per pixel. Default: 1.5. At least 0.0001.
        """
    @property
    def max_units_per_pixel(self) -> float:
        """The farthest that the camera zooms out.
        Unit: units per pixel. Default: 5.0. At least 0.0001.
        """
    @property
    def half_life(self) -> float:
        """The half-life of following the centre.
        Unit: seconds. Default: 0.016666667. Range: 0 to 100.
        """
    @property
    def zoom_half_life(self) -> float:
        """The half-life of zooming.
        Unit: seconds. Default: 0.0402. Range: 0 to 100.
        """
    @property
    def smoothing(self) -> Literal["exponential", "spring"]:
        """The shape of the rig's smoothing.
        Default: exponential.
        """
    @property
    def centering(self) -> Literal["box", "weighted_mean"]:
        """What the camera centres on.
        Default: box.
        """
    @property
    def y_up(self) -> bool:
        """Whether the world's Y points up the screen.
        Default: false.
        """

@final
class Orbit:
    """A camera that swings about a target, as in an editor or a model viewer.

    Yaw, pitch and distance are smoothed as numbers, so it never rolls or cuts a corner.

    A rig with no history: its first update starts at rest.

    Any field of `OrbitSettings` may be given by keyword.

    space
        The host's coordinate system.

    up_axis
        The world axis that points up.
        Default: y.

    handedness
        Whether the world's axes follow the right-hand rule.
        Default: right.

    units_per_meter
        How many world units make a metre: 100 for centimetres. It scales default lengths only.
        Default: 1.0. Range: 0.001 to 1000.

    start_distance
        The distance from eye to target that a new rig starts with.
        Unit: world units (the default is in metres). Default: 10.0. At least 0.

    min_distance
        The closest that the eye comes to the target.
        Unit: world units (the default is in metres). Default: 0.1. At least 0.0001.

    max_distance
        The farthest that the eye goes from the target.
        Unit: world units (the default is in metres). Default: 1000.0. At least 0.0001.

    min_pitch
        The lowest pitch: how far the camera may look down.
        Unit: degrees. Default: -89.9. Range: -89.9 to 89.9.

    max_pitch
        The highest pitch: how far the camera may look up.
        Unit: degrees. Default: 89.9. Range: -89.9 to 89.9.

    min_yaw
        The lowest yaw. Set both yaw limits or neither.
        Unit: degrees. Default: unset. Range: -360 to 360.

    max_yaw
        The highest yaw.
        Unit: degrees. Default: unset. Range: -360 to 360.

    half_life
        The half-life of orbiting, zooming and panning.
        Unit: seconds. Default: 0.0. Range: 0 to 100.

    momentum_half_life
        The half-life of a fling's speed.
        Unit: seconds. Default: 0.2. Range: 0 to 100.

    fly_speed
        The speed of flying.
        Unit: world units per second (the default is in metres). Default: 8.0. At least 0.

    smoothing
        The shape of the rig's smoothing.
        Default: exponential.

    bounds
        The box that the target stays inside.

    has_bounds
        Whether the box from `bounds_min` to `bounds_max` applies.
        Default: false.

    bounds_min
        The box's lowest corner, in the world.
        Unit: world units (the default is in metres). Default: (-100.0, -100.0, -100.0).

    bounds_max
        The box's highest corner, in the world.
        Unit: world units (the default is in metres). Default: (100.0, 100.0, 100.0).

    lens
        The lens. An orthographic one frames what `fov_degrees` would at the target.

    projection
        How depth affects size on screen.
        Default: perspective.

    fov_degrees
        The vertical field of view of a perspective lens.
        Unit: degrees. Default: 60.0. Range: 0.1 to 179.

    ortho_size
        Half the height of an orthographic view.
        Unit: world units (the default is in metres). Default: 5.0. At least 0.0001.

    near
        The distance to the near plane. An orthographic one may be zero or negative.
        Unit: world units (the default is in metres). Default: 0.1.

    far
        The distance to the far plane.
        Unit: world units (the default is in metres). Default: 1000.0.

    shift
        How far the view is off centre, right and up, in view widths and heights.
        Default: (0.0, 0.0). Range: -8 to 8.

    aspect
        The width over the height of what is seen. Unset, it is the viewport's.
        Default: unset. Range: 0.05 to 100.
    """
    def __copy__(self) -> Self: ...
    @property
    def scalar(self) -> _Scalar:
        """The number type that this computes in."""
    def __new__(
        cls,
        settings: OrbitSettings | None = None,
        *,
        scalar: _Scalar = "f32",
        space: Space = ...,
        up_axis: Literal["y", "z"] = ...,
        handedness: Literal["right", "left"] = ...,
        units_per_meter: float = ...,
        start_distance: float = ...,
        min_distance: float = ...,
        max_distance: float = ...,
        min_pitch: float = ...,
        max_pitch: float = ...,
        min_yaw: float | None = ...,
        max_yaw: float | None = ...,
        half_life: float = ...,
        momentum_half_life: float = ...,
        fly_speed: float = ...,
        smoothing: Literal["exponential", "spring"] = ...,
        bounds: BoxBounds = ...,
        has_bounds: bool = ...,
        bounds_min: _Numbers = ...,
        bounds_max: _Numbers = ...,
        lens: Lens = ...,
        projection: Literal["perspective", "orthographic"] = ...,
        fov_degrees: float = ...,
        ortho_size: float = ...,
        near: float = ...,
        far: float = ...,
        shift: _Numbers = ...,
        aspect: float | None = ...,
    ) -> Self: ...
    def zoom_at(self, cursor: _Numbers, factor: float, viewport: _Numbers) -> None:
        """Magnifies by `factor`, keeping what is under the pixel `cursor` there, even at a limit."""
    def drag(self, point: _Numbers, cursor: _Numbers, viewport: _Numbers) -> None:
        """Pans so that the world `point` that was grabbed lies under the pixel `cursor`."""
    def orbit_about(self, pivot: _Numbers, yaw: float, pitch: float) -> None:
        """Swings about a picked point by these degrees. The point keeps its place on screen."""
    def fling(
        self,
        spin: _Numbers,
        velocity: _Numbers,
        pivot: _Numbers | None = None,
    ) -> None:
        """Lets go of a drag at speed: `spin` is yaw and pitch in degrees a second, about `pivot` or
        else the target, and `velocity` is the target's. The next drag or turn stops it.
        """
    def fly(self, right: float, up: float, forward: float, dt: float) -> None:
        """Flies for `dt` seconds along the view's right, up and forward, each as a share of `fly_speed`."""
    def frame(
        self,
        spheres: ArrayLike,
        boxes: ArrayLike,
        viewport: _Numbers,
        padding: float,
    ) -> None:
        """Moves so that these just fit, with `padding` as a share of the view on each side."""
    def set_projection(
        self,
        projection: Literal["perspective", "orthographic"] | None = None,
    ) -> None:
        """Switches projection. What is at the target keeps its size on screen."""
    def update(self, dt: float) -> Camera:
        """The camera after `dt` more seconds."""
    def orbit(self, yaw: float, pitch: float) -> None:
        """Swings the eye about the target by these degrees: yaw to look left, pitch to look up."""
    def look(self, yaw: float, pitch: float) -> None:
        """Turns about the eye by these degrees, at once. The target moves."""
    def reframe(self, target: _Numbers) -> None:
        """Turns at once to a new target. The eye stays, unless that would break a limit."""
    def zoom(self, factor: float) -> None:
        """Magnifies by `factor`: 2 halves the distance."""
    def pan(self, right: float, up: float) -> None:
        """Slides eye and target along the screen's right and up, in world units."""
    def set_target(self, target: _Numbers) -> None:
        """Moves the target, and the eye with it."""
    def set_distance(self, distance: float) -> None:
        """Sets the distance from eye to target, within the limits."""
    def set_angles(self, yaw: float, pitch: float) -> None:
        """Sets yaw and pitch in degrees, by the shortest way that the limits allow."""
    @property
    def target(self) -> tuple[float, float, float]:
        """The point that the camera faces."""
    @property
    def distance(self) -> float:
        """The distance from eye to target."""
    @property
    def yaw(self) -> float:
        """The yaw in degrees, above -180 and up to 180. Positive is left."""
    @property
    def pitch(self) -> float:
        """The pitch in degrees. Negative looks down."""
    @property
    def settings(self) -> OrbitSettings:
        """The settings in use."""
    def set_settings(
        self,
        settings: OrbitSettings | None = None,
        *,
        space: Space = ...,
        up_axis: Literal["y", "z"] = ...,
        handedness: Literal["right", "left"] = ...,
        units_per_meter: float = ...,
        start_distance: float = ...,
        min_distance: float = ...,
        max_distance: float = ...,
        min_pitch: float = ...,
        max_pitch: float = ...,
        min_yaw: float | None = ...,
        max_yaw: float | None = ...,
        half_life: float = ...,
        momentum_half_life: float = ...,
        fly_speed: float = ...,
        smoothing: Literal["exponential", "spring"] = ...,
        bounds: BoxBounds = ...,
        has_bounds: bool = ...,
        bounds_min: _Numbers = ...,
        bounds_max: _Numbers = ...,
        lens: Lens = ...,
        projection: Literal["perspective", "orthographic"] = ...,
        fov_degrees: float = ...,
        ortho_size: float = ...,
        near: float = ...,
        far: float = ...,
        shift: _Numbers = ...,
        aspect: float | None = ...,
    ) -> None:
        """Changes the settings. The motion carries on.

        Any field of `OrbitSettings` may be given by keyword.
        """
    def cut(self) -> None:
        """Drops the history, so that the next update starts at rest."""
    def warp(self, shift: _Numbers) -> None:
        """Carries the history along with a subject that teleported by `shift`."""
    def rebase(self, shift: _Numbers) -> None:
        """Follows a move of the world's origin that added `shift` to every position."""
    def is_settled(self) -> bool:
        """Whether more updates with the same input would give the same camera."""
    def simulate(
        self,
        run: Run | ArrayLike,
        targets: ArrayLike | None = None,
        *,
        viewport: ArrayLike | None = None,
        obstacles: _World | None = None,
        **inputs: Any,
    ) -> Trace:
        """The cameras for a whole run, as a `Trace`. This rig is left as it was.

        `run` is a `Run`, or an array of times with `targets` and any input by keyword. Any other method's
        name is a keyword too, with its arguments by the second: `set_settings={2.5: {"near": 1}}`.
        """

@final
class OrbitSettings:
    """The tuning of an `Orbit` camera.

    space
        The host's coordinate system.

    up_axis
        The world axis that points up.
        Default: y.

    handedness
        Whether the world's axes follow the right-hand rule.
        Default: right.

    units_per_meter
        How many world units make a metre: 100 for centimetres. It scales default lengths only.
        Default: 1.0. Range: 0.001 to 1000.

    start_distance
        The distance from eye to target that a new rig starts with.
        Unit: world units (the default is in metres). Default: 10.0. At least 0.

    min_distance
        The closest that the eye comes to the target.
        Unit: world units (the default is in metres). Default: 0.1. At least 0.0001.

    max_distance
        The farthest that the eye goes from the target.
        Unit: world units (the default is in metres). Default: 1000.0. At least 0.0001.

    min_pitch
        The lowest pitch: how far the camera may look down.
        Unit: degrees. Default: -89.9. Range: -89.9 to 89.9.

    max_pitch
        The highest pitch: how far the camera may look up.
        Unit: degrees. Default: 89.9. Range: -89.9 to 89.9.

    min_yaw
        The lowest yaw. Set both yaw limits or neither.
        Unit: degrees. Default: unset. Range: -360 to 360.

    max_yaw
        The highest yaw.
        Unit: degrees. Default: unset. Range: -360 to 360.

    half_life
        The half-life of orbiting, zooming and panning.
        Unit: seconds. Default: 0.0. Range: 0 to 100.

    momentum_half_life
        The half-life of a fling's speed.
        Unit: seconds. Default: 0.2. Range: 0 to 100.

    fly_speed
        The speed of flying.
        Unit: world units per second (the default is in metres). Default: 8.0. At least 0.

    smoothing
        The shape of the rig's smoothing.
        Default: exponential.

    bounds
        The box that the target stays inside.

    has_bounds
        Whether the box from `bounds_min` to `bounds_max` applies.
        Default: false.

    bounds_min
        The box's lowest corner, in the world.
        Unit: world units (the default is in metres). Default: (-100.0, -100.0, -100.0).

    bounds_max
        The box's highest corner, in the world.
        Unit: world units (the default is in metres). Default: (100.0, 100.0, 100.0).

    lens
        The lens. An orthographic one frames what `fov_degrees` would at the target.

    projection
        How depth affects size on screen.
        Default: perspective.

    fov_degrees
        The vertical field of view of a perspective lens.
        Unit: degrees. Default: 60.0. Range: 0.1 to 179.

    ortho_size
        Half the height of an orthographic view.
        Unit: world units (the default is in metres). Default: 5.0. At least 0.0001.

    near
        The distance to the near plane. An orthographic one may be zero or negative.
        Unit: world units (the default is in metres). Default: 0.1.

    far
        The distance to the far plane.
        Unit: world units (the default is in metres). Default: 1000.0.

    shift
        How far the view is off centre, right and up, in view widths and heights.
        Default: (0.0, 0.0). Range: -8 to 8.

    aspect
        The width over the height of what is seen. Unset, it is the viewport's.
        Default: unset. Range: 0.05 to 100.
    """
    def __new__(
        cls,
        *,
        space: Space = ...,
        up_axis: Literal["y", "z"] = ...,
        handedness: Literal["right", "left"] = ...,
        units_per_meter: float = ...,
        start_distance: float = ...,
        min_distance: float = ...,
        max_distance: float = ...,
        min_pitch: float = ...,
        max_pitch: float = ...,
        min_yaw: float | None = ...,
        max_yaw: float | None = ...,
        half_life: float = ...,
        momentum_half_life: float = ...,
        fly_speed: float = ...,
        smoothing: Literal["exponential", "spring"] = ...,
        bounds: BoxBounds = ...,
        has_bounds: bool = ...,
        bounds_min: _Numbers = ...,
        bounds_max: _Numbers = ...,
        lens: Lens = ...,
        projection: Literal["perspective", "orthographic"] = ...,
        fov_degrees: float = ...,
        ortho_size: float = ...,
        near: float = ...,
        far: float = ...,
        shift: _Numbers = ...,
        aspect: float | None = ...,
    ) -> Self: ...
    def __getnewargs_ex__(self) -> tuple[tuple[()], dict[str, Any]]: ...
    def replace(
        self,
        *,
        space: Space = ...,
        up_axis: Literal["y", "z"] = ...,
        handedness: Literal["right", "left"] = ...,
        units_per_meter: float = ...,
        start_distance: float = ...,
        min_distance: float = ...,
        max_distance: float = ...,
        min_pitch: float = ...,
        max_pitch: float = ...,
        min_yaw: float | None = ...,
        max_yaw: float | None = ...,
        half_life: float = ...,
        momentum_half_life: float = ...,
        fly_speed: float = ...,
        smoothing: Literal["exponential", "spring"] = ...,
        bounds: BoxBounds = ...,
        has_bounds: bool = ...,
        bounds_min: _Numbers = ...,
        bounds_max: _Numbers = ...,
        lens: Lens = ...,
        projection: Literal["perspective", "orthographic"] = ...,
        fov_degrees: float = ...,
        ortho_size: float = ...,
        near: float = ...,
        far: float = ...,
        shift: _Numbers = ...,
        aspect: float | None = ...,
    ) -> Self:
        """A copy with these fields changed."""
    @property
    def space(self) -> Space:
        """The host's coordinate system."""
    @property
    def up_axis(self) -> Literal["y", "z"]:
        """The world axis that points up.
        Default: y.
        """
    @property
    def handedness(self) -> Literal["right", "left"]:
        """Whether the world's axes follow the right-hand rule.
        Default: right.
        """
    @property
    def units_per_meter(self) -> float:
        """How many world units make a metre: 100 for centimetres. It scales default lengths only.
        Default: 1.0. Range: 0.001 to 1000.
        """
    @property
    def start_distance(self) -> float:
        """The distance from eye to target that a new rig starts with.
        Unit: world units (the default is in metres). Default: 10.0. At least 0.
        """
    @property
    def min_distance(self) -> float:
        """The closest that the eye comes to the target.
        Unit: world units (the default is in metres). Default: 0.1. At least 0.0001.
        """
    @property
    def max_distance(self) -> float:
        """The farthest that the eye goes from the target.
        Unit: world units (the default is in metres). Default: 1000.0. At least 0.0001.
        """
    @property
    def min_pitch(self) -> float:
        """The lowest pitch: how far the camera may look down.
        Unit: degrees. Default: -89.9. Range: -89.9 to 89.9.
        """
    @property
    def max_pitch(self) -> float:
        """The highest pitch: how far the camera may look up.
        Unit: degrees. Default: 89.9. Range: -89.9 to 89.9.
        """
    @property
    def min_yaw(self) -> float | None:
        """The lowest yaw. Set both yaw limits or neither.
        Unit: degrees. Default: unset. Range: -360 to 360.
        """
    @property
    def max_yaw(self) -> float | None:
        """The highest yaw.
        Unit: degrees. Default: unset. Range: -360 to 360.
        """
    @property
    def half_life(self) -> float:
        """The half-life of orbiting, zooming and panning.
        Unit: seconds. Default: 0.0. Range: 0 to 100.
        """
    @property
    def momentum_half_life(self) -> float:
        """The half-life of a fling's speed.
        Unit: seconds. Default: 0.2. Range: 0 to 100.
        """
    @property
    def fly_speed(self) -> float:
        """The speed of flying.
        Unit: world units per second (the default is in metres). Default: 8.0. At least 0.
        """
    @property
    def smoothing(self) -> Literal["exponential", "spring"]:
        """The shape of the rig's smoothing.
        Default: exponential.
        """
    @property
    def bounds(self) -> BoxBounds:
        """The box that the target stays inside."""
    @property
    def has_bounds(self) -> bool:
        """Whether the box from `bounds_min` to `bounds_max` applies.
        Default: false.
        """
    @property
    def bounds_min(self) -> tuple[float, float, float]:
        """The box's lowest corner, in the world.
        Unit: world units (the default is in metres). Default: (-100.0, -100.0, -100.0).
        """
    @property
    def bounds_max(self) -> tuple[float, float, float]:
        """The box's highest corner, in the world.
        Unit: world units (the default is in metres). Default: (100.0, 100.0, 100.0).
        """
    @property
    def lens(self) -> Lens:
        """The lens. An orthographic one frames what `fov_degrees` would at the target."""
    @property
    def projection(self) -> Literal["perspective", "orthographic"]:
        """How depth affects size on screen.
        Default: perspective.
        """
    @property
    def fov_degrees(self) -> float:
        """The vertical field of view of a perspective lens.
        Unit: degrees. Default: 60.0. Range: 0.1 to 179.
        """
    @property
    def ortho_size(self) -> float:
        """Half the height of an orthographic view.
        Unit: world units (the default is in metres). Default: 5.0. At least 0.0001.
        """
    @property
    def near(self) -> float:
        """The distance to the near plane. An orthographic one may be zero or negative.
        Unit: world units (the default is in metres). Default: 0.1.
        """
    @property
    def far(self) -> float:
        """The distance to the far plane.
        Unit: world units (the default is in metres). Default: 1000.0.
        """
    @property
    def shift(self) -> tuple[float, float]:
        """How far the view is off centre, right and up, in view widths and heights.
        Default: (0.0, 0.0). Range: -8 to 8.
        """
    @property
    def aspect(self) -> float | None:
        """The width over the height of what is seen. Unset, it is the viewport's.
        Default: unset. Range: 0.05 to 100.
        """
    @staticmethod
    def for_space(space: Space | None = None, *, scalar: _Scalar = "f32") -> OrbitSettings:
        """The defaults for a host's space: lengths are in its unit."""

@final
class PitchRule:
    """Keeps the camera from going flat while the player picks a cell.

    A rule that holds the pitch at or below `limit` degrees, or else -25.
    """
    def __copy__(self) -> Self: ...
    @property
    def scalar(self) -> _Scalar:
        """The number type that this computes in."""
    def __new__(cls, limit: float | None = None, *, scalar: _Scalar = "f32") -> Self: ...
    def apply(self, turn: Turn, tactics: Tactics) -> None:
        """Sets or lifts the camera's pitch limit."""

@final
class PixelSnap:
    """Rounds a camera to whole texels at a whole-number scale. It is the last stage of a frame.

    Starts with no last frame.

    Any field of `PixelSnapSettings` may be given by keyword.

    texels_per_unit
        How many of the art's texels make one world unit.
        Default: 1.0. Range: 0.01 to 1024.
    """
    def __copy__(self) -> Self: ...
    @property
    def scalar(self) -> _Scalar:
        """The number type that this computes in."""
    def __new__(
        cls,
        settings: PixelSnapSettings | None = None,
        *,
        scalar: _Scalar = "f32",
        texels_per_unit: float = ...,
    ) -> Self: ...
    def update(
        self,
        camera: Camera2d,
        viewport: _Numbers,
        sprite: _Numbers | None = None,
        bounds: Bounds | None = None,
    ) -> Camera2d:
        """The camera with its top left on a whole texel, and its scale raised to a whole number.

        Give the followed `sprite`, and it holds one pixel while the camera keeps pace with it.
        Give the `bounds`, and the view is confined to them, rounding and all.
        """
    def update_3d(self, camera: Camera, viewport: _Numbers) -> Camera:
        """`update` for an orthographic 3D camera: it snaps along the camera's own axes."""
    def texel(self, point: _Numbers, y_up: bool) -> Cell:
        """The texel on which to draw something at a world point. In a Y-up world, rows count down."""
    @property
    def scroll(self) -> Cell:
        """The texel at the view's top left. Draw a sprite at its `texel` less this."""
    def layer_scroll(self, scroll: ArrayLike) -> Cell:
        """`scroll` for a layer that moves at this share of the camera's pace, from -8 to 8."""
    @property
    def size(self) -> Cell:
        """How many texels the view covers, across and down. With `scroll`, it is the visible rectangle."""
    @property
    def magnification(self) -> int:
        """How many pixels each texel covers."""
    @property
    def remainder(self) -> tuple[float, float]:
        """The texels right and down that rounding left out. Move an upscaled picture back by them,
        times the magnification, to scroll smoothly.
        """
    @property
    def settings(self) -> PixelSnapSettings:
        """The settings in use."""
    def set_settings(
        self,
        settings: PixelSnapSettings | None = None,
        *,
        texels_per_unit: float = ...,
    ) -> None:
        """Changes the settings. Another size of texel drops the last frame.

        Any field of `PixelSnapSettings` may be given by keyword.
        """
    def cut(self) -> None:
        """Drops the last frame. Call it after a cut, a warp or a rebase."""
    def simulate(
        self,
        cameras: Trace | Sequence[Trace | Camera | Camera2d],
        *,
        viewport: ArrayLike | None = None,
        obstacles: _World | None = None,
        **inputs: Any,
    ) -> Trace:
        """The cameras of a whole run after this stage, as a `Trace`. It is left as it was.

        `cameras` is a trace, or a list of them for a director. A method's name is a keyword, with its
        arguments by the second: `add_trauma={2.5: 0.7}`.
        """

@final
class PixelSnapSettings:
    """The tuning of a `PixelSnap`.

    texels_per_unit
        How many of the art's texels make one world unit.
        Default: 1.0. Range: 0.01 to 1024.
    """
    def __new__(cls, *, texels_per_unit: float = ...) -> Self: ...
    def __getnewargs_ex__(self) -> tuple[tuple[()], dict[str, Any]]: ...
    def replace(self, *, texels_per_unit: float = ...) -> Self:
        """A copy with these fields changed."""
    @property
    def texels_per_unit(self) -> float:
        """How many of the art's texels make one world unit.
        Default: 1.0. Range: 0.01 to 1024.
        """

@final
class PointDamper:
    """The rigs' smoothing, for a point of your own.

    A damper that halves a gap every `half_life` seconds, up to 100. 0 is instant.
    """
    def __copy__(self) -> Self: ...
    @property
    def scalar(self) -> _Scalar:
        """The number type that this computes in."""
    def __new__(cls, half_life: float, *, scalar: _Scalar = "f32") -> Self: ...
    @staticmethod
    def spring(half_life: float, *, scalar: _Scalar = "f32") -> PointDamper:
        """A critically damped spring that, from rest, halves a gap in `half_life` seconds."""
    def update(self, goal: _Numbers, dt: float) -> tuple[float, float, float]:
        """The smoothed point after `dt` more seconds. The first update starts on the goal."""
    def cut(self) -> None:
        """Drops the history, so that the next update starts on its goal."""
    def warp(self, shift: _Numbers) -> None:
        """Carries the history along with a goal that jumped by `shift`."""
    def is_settled(self) -> bool:
        """Whether the point has reached its goal."""

@final
class Rail:
    """A camera on a smooth track through up to 32 points. It never leaves the track.

    A rig with no history: its first update starts at rest.

    Any field of `RailSettings` may be given by keyword.

    space
        The host's coordinate system.

    up_axis
        The world axis that points up.
        Default: y.

    handedness
        Whether the world's axes follow the right-hand rule.
        Default: right.

    units_per_meter
        How many world units make a metre: 100 for centimetres. It scales default lengths only.
        Default: 1.0. Range: 0.001 to 1000.

    mode
        What moves the camera along.
        Default: nearest.

    speed
        The speed of travel. Negative goes backward.
        Unit: world units per second (the default is in metres). Default: 3.0.

    lead_distance
        How far along from the nearest point the camera keeps. Negative trails it.
        Unit: world units (the default is in metres). Default: 0.0.

    aim
        Where the camera looks.
        Default: target.

    offset
        The point to look at, from the target, as (right, up, back) of the world.
        Unit: world units (the default is in metres). Default: (0.0, 1.0, 0.0).

    half_life
        The half-life of moving along the rail, which also softens a start and a stop.
        Unit: seconds. Default: 0.25. Range: 0 to 100.

    smoothing
        The shape of the rig's smoothing.
        Default: spring.

    lens
        The lens.

    projection
        How depth affects size on screen.
        Default: perspective.

    fov_degrees
        The vertical field of view of a perspective lens.
        Unit: degrees. Default: 60.0. Range: 0.1 to 179.

    ortho_size
        Half the height of an orthographic view.
        Unit: world units (the default is in metres). Default: 5.0. At least 0.0001.

    near
        The distance to the near plane. An orthographic one may be zero or negative.
        Unit: world units (the default is in metres). Default: 0.1.

    far
        The distance to the far plane.
        Unit: world units (the default is in metres). Default: 1000.0.

    shift
        How far the view is off centre, right and up, in view widths and heights.
        Default: (0.0, 0.0). Range: -8 to 8.

    aspect
        The width over the height of what is seen. Unset, it is the viewport's.
        Default: unset. Range: 0.05 to 100.
    """
    def __copy__(self) -> Self: ...
    @property
    def scalar(self) -> _Scalar:
        """The number type that this computes in."""
    def __new__(
        cls,
        settings: RailSettings | None = None,
        *,
        scalar: _Scalar = "f32",
        space: Space = ...,
        up_axis: Literal["y", "z"] = ...,
        handedness: Literal["right", "left"] = ...,
        units_per_meter: float = ...,
        mode: Literal["nearest", "speed"] = ...,
        speed: float = ...,
        lead_distance: float = ...,
        aim: Literal["target", "ahead"] = ...,
        offset: _Numbers = ...,
        half_life: float = ...,
        smoothing: Literal["exponential", "spring"] = ...,
        lens: Lens = ...,
        projection: Literal["perspective", "orthographic"] = ...,
        fov_degrees: float = ...,
        ortho_size: float = ...,
        near: float = ...,
        far: float = ...,
        shift: _Numbers = ...,
        aspect: float | None = ...,
    ) -> Self: ...
    def update(self, target: _Numbers, dt: float) -> Camera:
        """The camera after `dt` more seconds. The rail needs its points first."""
    def set_points(self, points: ArrayLike, closed: bool) -> None:
        """Lays the track through 2 to 32 points, and starts afresh on it. A closed one is a loop."""
    def set_distance(self, distance: float) -> None:
        """Puts the camera at a distance along the track, at once."""
    def point_at(self, distance: float) -> tuple[float, float, float]:
        """The point at a distance along the track, for drawing it."""
    @property
    def distance(self) -> float:
        """The camera's distance along the track."""
    @property
    def length(self) -> float:
        """The track's length."""
    @property
    def settings(self) -> RailSettings:
        """The settings in use."""
    def set_settings(
        self,
        settings: RailSettings | None = None,
        *,
        space: Space = ...,
        up_axis: Literal["y", "z"] = ...,
        handedness: Literal["right", "left"] = ...,
        units_per_meter: float = ...,
        mode: Literal["nearest", "speed"] = ...,
        speed: float = ...,
        lead_distance: float = ...,
        aim: Literal["target", "ahead"] = ...,
        offset: _Numbers = ...,
        half_life: float = ...,
        smoothing: Literal["exponential", "spring"] = ...,
        lens: Lens = ...,
        projection: Literal["perspective", "orthographic"] = ...,
        fov_degrees: float = ...,
        ortho_size: float = ...,
        near: float = ...,
        far: float = ...,
        shift: _Numbers = ...,
        aspect: float | None = ...,
    ) -> None:
        """Changes the settings. The motion carries on.

        Any field of `RailSettings` may be given by keyword.
        """
    def cut(self) -> None:
        """Drops the history, so that the next update starts at rest."""
    def warp(self, shift: _Numbers) -> None:
        """The target teleported, so the next update searches the whole track for it. The track stays."""
    def rebase(self, shift: _Numbers) -> None:
        """Follows a move of the world's origin that added `shift` to every position."""
    def is_settled(self) -> bool:
        """Whether more updates with the same input would give the same camera."""
    def simulate(
        self,
        run: Run | ArrayLike,
        targets: ArrayLike | None = None,
        *,
        viewport: ArrayLike | None = None,
        obstacles: _World | None = None,
        **inputs: Any,
    ) -> Trace:
        """The cameras for a whole run, as a `Trace`. This rig is left as it was.

        `run` is a `Run`, or an array of times with `targets` and any input by keyword. Any other method's
        name is a keyword too, with its arguments by the second: `set_settings={2.5: {"near": 1}}`.
        """

@final
class RailSettings:
    """The tuning of a `Rail` camera.

    space
        The host's coordinate system.

    up_axis
        The world axis that points up.
        Default: y.

    handedness
        Whether the world's axes follow the right-hand rule.
        Default: right.

    units_per_meter
        How many world units make a metre: 100 for centimetres. It scales default lengths only.
        Default: 1.0. Range: 0.001 to 1000.

    mode
        What moves the camera along.
        Default: nearest.

    speed
        The speed of travel. Negative goes backward.
        Unit: world units per second (the default is in metres). Default: 3.0.

    lead_distance
        How far along from the nearest point the camera keeps. Negative trails it.
        Unit: world units (the default is in metres). Default: 0.0.

    aim
        Where the camera looks.
        Default: target.

    offset
        The point to look at, from the target, as (right, up, back) of the world.
        Unit: world units (the default is in metres). Default: (0.0, 1.0, 0.0).

    half_life
        The half-life of moving along the rail, which also softens a start and a stop.
        Unit: seconds. Default: 0.25. Range: 0 to 100.

    smoothing
        The shape of the rig's smoothing.
        Default: spring.

    lens
        The lens.

    projection
        How depth affects size on screen.
        Default: perspective.

    fov_degrees
        The vertical field of view of a perspective lens.
        Unit: degrees. Default: 60.0. Range: 0.1 to 179.

    ortho_size
        Half the height of an orthographic view.
        Unit: world units (the default is in metres). Default: 5.0. At least 0.0001.

    near
        The distance to the near plane. An orthographic one may be zero or negative.
        Unit: world units (the default is in metres). Default: 0.1.

    far
        The distance to the far plane.
        Unit: world units (the default is in metres). Default: 1000.0.

    shift
        How far the view is off centre, right and up, in view widths and heights.
        Default: (0.0, 0.0). Range: -8 to 8.

    aspect
        The width over the height of what is seen. Unset, it is the viewport's.
        Default: unset. Range: 0.05 to 100.
    """
    def __new__(
        cls,
        *,
        space: Space = ...,
        up_axis: Literal["y", "z"] = ...,
        handedness: Literal["right", "left"] = ...,
        units_per_meter: float = ...,
        mode: Literal["nearest", "speed"] = ...,
        speed: float = ...,
        lead_distance: float = ...,
        aim: Literal["target", "ahead"] = ...,
        offset: _Numbers = ...,
        half_life: float = ...,
        smoothing: Literal["exponential", "spring"] = ...,
        lens: Lens = ...,
        projection: Literal["perspective", "orthographic"] = ...,
        fov_degrees: float = ...,
        ortho_size: float = ...,
        near: float = ...,
        far: float = ...,
        shift: _Numbers = ...,
        aspect: float | None = ...,
    ) -> Self: ...
    def __getnewargs_ex__(self) -> tuple[tuple[()], dict[str, Any]]: ...
    def replace(
        self,
        *,
        space: Space = ...,
        up_axis: Literal["y", "z"] = ...,
        handedness: Literal["right", "left"] = ...,
        units_per_meter: float = ...,
        mode: Literal["nearest", "speed"] = ...,
        speed: float = ...,
        lead_distance: float = ...,
        aim: Literal["target", "ahead"] = ...,
        offset: _Numbers = ...,
        half_life: float = ...,
        smoothing: Literal["exponential", "spring"] = ...,
        lens: Lens = ...,
        projection: Literal["perspective", "orthographic"] = ...,
        fov_degrees: float = ...,
        ortho_size: float = ...,
        near: float = ...,
        far: float = ...,
        shift: _Numbers = ...,
        aspect: float | None = ...,
    ) -> Self:
        """A copy with these fields changed."""
    @property
    def space(self) -> Space:
        """The host's coordinate system."""
    @property
    def up_axis(self) -> Literal["y", "z"]:
        """The world axis that points up.
        Default: y.
        """
    @property
    def handedness(self) -> Literal["right", "left"]:
        """Whether the world's axes follow the right-hand rule.
        Default: right.
        """
    @property
    def units_per_meter(self) -> float:
        """How many world units make a metre: 100 for centimetres. It scales default lengths only.
        Default: 1.0. Range: 0.001 to 1000.
        """
    @property
    def mode(self) -> Literal["nearest", "speed"]:
        """What moves the camera along.
        Default: nearest.
        """
    @property
    def speed(self) -> float:
        """The speed of travel. Negative goes backward.
        Unit: world units per second (the default is in metres). Default: 3.0.
        """
    @property
    def lead_distance(self) -> float:
        """How far along from the nearest point the camera keeps. Negative trails it.
        Unit: world units (the default is in metres). Default: 0.0.
        """
    @property
    def aim(self) -> Literal["target", "ahead"]:
        """Where the camera looks.
        Default: target.
        """
    @property
    def offset(self) -> tuple[float, float, float]:
        """The point to look at, from the target, as (right, up, back) of the world.
        Unit: world units (the default is in metres). Default: (0.0, 1.0, 0.0).
        """
    @property
    def half_life(self) -> float:
        """The half-life of moving along the rail, which also softens a start and a stop.
        Unit: seconds. Default: 0.25. Range: 0 to 100.
        """
    @property
    def smoothing(self) -> Literal["exponential", "spring"]:
        """The shape of the rig's smoothing.
        Default: spring.
        """
    @property
    def lens(self) -> Lens:
        """The lens."""
    @property
    def projection(self) -> Literal["perspective", "orthographic"]:
        """How depth affects size on screen.
        Default: perspective.
        """
    @property
    def fov_degrees(self) -> float:
        """The vertical field of view of a perspective lens.
        Unit: degrees. Default: 60.0. Range: 0.1 to 179.
        """
    @property
    def ortho_size(self) -> float:
        """Half the height of an orthographic view.
        Unit: world units (the default is in metres). Default: 5.0. At least 0.0001.
        """
    @property
    def near(self) -> float:
        """The distance to the near plane. An orthographic one may be zero or negative.
        Unit: world units (the default is in metres). Default: 0.1.
        """
    @property
    def far(self) -> float:
        """The distance to the far plane.
        Unit: world units (the default is in metres). Default: 1000.0.
        """
    @property
    def shift(self) -> tuple[float, float]:
        """How far the view is off centre, right and up, in view widths and heights.
        Default: (0.0, 0.0). Range: -8 to 8.
        """
    @property
    def aspect(self) -> float | None:
        """The width over the height of what is seen. Unset, it is the viewport's.
        Default: unset. Range: 0.05 to 100.
        """
    @staticmethod
    def for_space(space: Space | None = None, *, scalar: _Scalar = "f32") -> RailSettings:
        """The defaults for a host's space: lengths are in its unit."""

class Ray(NamedTuple):
    """A half-line."""
    origin: tuple[float, float, float]
    """Where it starts."""
    direction: tuple[float, float, float]
    """Where it heads, with length 1."""

class Rect(NamedTuple):
    """An upright rectangle."""
    x: float
    """Its least x."""
    y: float
    """Its least y: the top, on a screen."""
    width: float
    """Its width."""
    height: float
    """Its height."""

@final
class Rooms:
    """Follows a target from room to room, and gives the bounds for a 2D rig.

    Rooms are rectangles, which may overlap to make L and T shapes.

    Starts in no room.

    Any field of `RoomsSettings` may be given by keyword.

    hysteresis
        How far the target goes into another room before it takes over, so that a doorway is calm.
        Unit: world units. Default: 8.0. At least 0.

    transition_seconds
        How long the view takes to change rooms. 0 is a cut.
        Unit: seconds. Default: 0.5. Range: 0 to 100.
    """
    def __copy__(self) -> Self: ...
    @property
    def scalar(self) -> _Scalar:
        """The number type that this computes in."""
    def __new__(
        cls,
        settings: RoomsSettings | None = None,
        *,
        scalar: _Scalar = "f32",
        hysteresis: float = ...,
        transition_seconds: float = ...,
    ) -> Self: ...
    def update(self, level: ArrayLike, target: _Numbers, dt: float) -> Bounds:
        """The bounds among the rooms of `level`, after `dt` more seconds.

        A room holds until the target is out of it and in another: the one that it is deepest in.
        A change of room finishes before the next starts.
        """
    @property
    def room(self) -> int | None:
        """The place in the list of the room that holds the view, or that it is changing to."""
    @property
    def settings(self) -> RoomsSettings:
        """The settings in use."""
    def set_settings(
        self,
        settings: RoomsSettings | None = None,
        *,
        hysteresis: float = ...,
        transition_seconds: float = ...,
    ) -> None:
        """Changes the settings. A change of room carries on as it was.

        Any field of `RoomsSettings` may be given by keyword.
        """
    def cut(self) -> None:
        """Drops the history, so that the next update starts in the target's room."""
    def rebase(self, shift: _Numbers) -> None:
        """Follows a move of the world's origin that added `shift` to every position, the rooms' too."""
    def is_settled(self) -> bool:
        """Whether no change of room is under way."""
    def simulate(
        self,
        cameras: Trace | Sequence[Trace | Camera | Camera2d],
        *,
        viewport: ArrayLike | None = None,
        obstacles: _World | None = None,
        **inputs: Any,
    ) -> Trace:
        """The cameras of a whole run after this stage, as a `Trace`. It is left as it was.

        `cameras` is a trace, or a list of them for a director. A method's name is a keyword, with its
        arguments by the second: `add_trauma={2.5: 0.7}`.
        """

@final
class RoomsSettings:
    """The tuning of `Rooms`.

    hysteresis
        How far the target goes into another room before it takes over, so that a doorway is calm.
        Unit: world units. Default: 8.0. At least 0.

    transition_seconds
        How long the view takes to change rooms. 0 is a cut.
        Unit: seconds. Default: 0.5. Range: 0 to 100.
    """
    def __new__(
        cls,
        *,
        hysteresis: float = ...,
        transition_seconds: float = ...,
    ) -> Self: ...
    def __getnewargs_ex__(self) -> tuple[tuple[()], dict[str, Any]]: ...
    def replace(
        self,
        *,
        hysteresis: float = ...,
        transition_seconds: float = ...,
    ) -> Self:
        """A copy with these fields changed."""
    @property
    def hysteresis(self) -> float:
        """How far the target goes into another room before it takes over, so that a doorway is calm.
        Unit: world units. Default: 8.0. At least 0.
        """
    @property
    def transition_seconds(self) -> float:
        """How long the view takes to change rooms. 0 is a cut.
        Unit: seconds. Default: 0.5. Range: 0 to 100.
        """

class Scale(NamedTuple):
    """So many pixels for so many world units. A ratio stays exact where 1/24 would not."""
    pixels: float
    """A length on screen."""
    units: float
    """The same length in the world."""

@final
class Scene:
    """Up to 256 nodes (in Rust, `N`), each with a parent, a transform and perhaps a camera.

    The active camera is the first added that is enabled, on a node that is active all the way up.

    An empty scene.
    """
    def __copy__(self) -> Self: ...
    @property
    def scalar(self) -> _Scalar:
        """The number type that this computes in."""
    def __new__(cls, space: Space | None = None, *, scalar: _Scalar = "f32") -> Self: ...
    def add(
        self,
        parent: int | None = None,
        transform: Transform | None = None,
        *,
        position: _Numbers = ...,
        rotation: _Numbers = ...,
        scale: _Numbers = ...,
    ) -> int:
        """Adds an active node, at the top unless it has a parent, and gives its id.

        Any field of `Transform` may be given by keyword.
        """
    def remove(self, node: int) -> None:
        """Removes a node and all below it. Their ids are stale from then on."""
    def set_parent(self, node: int, parent: int | None) -> None:
        """Moves a node under another, or to the top. It keeps its transform. A cycle is an error."""
    def set_transform(
        self,
        node: int,
        transform: Transform | None = None,
        *,
        position: _Numbers = ...,
        rotation: _Numbers = ...,
        scale: _Numbers = ...,
    ) -> None:
        """Places a node in its parent.

        Any field of `Transform` may be given by keyword.
        """
    def set_active(self, node: int, active: bool) -> None:
        """Turns a node, and so all below it, on or off."""
    def set_camera(
        self,
        node: int,
        lens: Lens | None = None,
        *,
        projection: Literal["perspective", "orthographic"] = ...,
        fov_degrees: float = ...,
        ortho_size: float = ...,
        near: float = ...,
        far: float = ...,
        shift: _Numbers = ...,
        aspect: float | None = ...,
    ) -> None:
        """Gives a node a camera, or changes its lens.

        Any field of `Lens` may be given by keyword.
        """
    def remove_camera(self, node: int) -> None:
        """Takes a node's camera away."""
    def set_enabled(self, node: int, enabled: bool) -> None:
        """Lets a node's camera be the active one, or not. Cameras start enabled."""
    def rebase(self, shift: _Numbers) -> None:
        """Follows a move of the world's origin that added `shift` to every position."""
    @property
    def space(self) -> Space:
        """The host's coordinate system."""
    def transform(self, node: int) -> Transform:
        """A node's place in its parent."""
    @property
    def active_node(self) -> int | None:
        """The node whose camera draws, if there is one."""
    @property
    def active_camera(self) -> Camera | None:
        """The camera that draws, if there is one."""
    def camera(self, node: int) -> Camera:
        """A node's camera in the world, whether or not it is enabled: for a preview or a gizmo."""

@final
class Shading:
    """The sky and the flags that ride on the camera's uniform.

    sky_zenith
        The linear RGB of the sky overhead.
        Default: (0.12, 0.3, 0.72). At least 0.

    sky_horizon
        The linear RGB of the sky at the horizon.
        Default: (0.62, 0.74, 0.88). At least 0.

    sky_ground
        The linear RGB below the horizon.
        Default: (0.24, 0.22, 0.2). At least 0.

    ssao
        Whether screen-space ambient occlusion is on.
        Default: false.

    tone_mapping
        How a shader brings light into the display's range.
        Default: linear.
    """
    def __new__(
        cls,
        *,
        sky_zenith: _Numbers = ...,
        sky_horizon: _Numbers = ...,
        sky_ground: _Numbers = ...,
        ssao: bool = ...,
        tone_mapping: Literal["linear", "aces"] = ...,
    ) -> Self: ...
    def __getnewargs_ex__(self) -> tuple[tuple[()], dict[str, Any]]: ...
    def replace(
        self,
        *,
        sky_zenith: _Numbers = ...,
        sky_horizon: _Numbers = ...,
        sky_ground: _Numbers = ...,
        ssao: bool = ...,
        tone_mapping: Literal["linear", "aces"] = ...,
    ) -> Self:
        """A copy with these fields changed."""
    @property
    def sky_zenith(self) -> tuple[float, float, float]:
        """The linear RGB of the sky overhead.
        Default: (0.12, 0.3, 0.72). At least 0.
        """
    @property
    def sky_horizon(self) -> tuple[float, float, float]:
        """The linear RGB of the sky at the horizon.
        Default: (0.62, 0.74, 0.88). At least 0.
        """
    @property
    def sky_ground(self) -> tuple[float, float, float]:
        """The linear RGB below the horizon.
        Default: (0.24, 0.22, 0.2). At least 0.
        """
    @property
    def ssao(self) -> bool:
        """Whether screen-space ambient occlusion is on.
        Default: false.
        """
    @property
    def tone_mapping(self) -> Literal["linear", "aces"]:
        """How a shader brings light into the display's range.
        Default: linear.
        """

@final
class Shake:
    """Shakes a finished camera. It changes only what it returns, so nothing feeds back into a rig.

    A shake with no trauma and no impulses.

    Any field of `ShakeSettings` may be given by keyword.

    space
        The host's coordinate system.

    up_axis
        The world axis that points up.
        Default: y.

    handedness
        Whether the world's axes follow the right-hand rule.
        Default: right.

    units_per_meter
        How many world units make a metre: 100 for centimetres. It scales default lengths only.
        Default: 1.0. Range: 0.001 to 1000.

    gain
        Scales all shake: give it to the player. At 0 the camera passes through unchanged.
        Default: 1.0. Range: 0 to 10.

    seed
        Chooses the noise.
        Default: 0.

    handheld_offset
        The largest offset of the constant, handheld noise.
        Unit: world units (the default is in metres). Default: (0.0, 0.0, 0.0). At least 0.

    handheld_turn
        The largest turn of the handheld noise.
        Unit: degrees. Default: (0.0, 0.0, 0.0). Range: 0 to 45.

    handheld_frequency
        How often the handheld noise changes course.
        Unit: per second. Default: 0.8. Range: 0 to 100.

    trauma_offset
        The largest offset at full trauma.
        Unit: world units (the default is in metres). Default: (0.12, 0.12, 0.0). At least 0.

    trauma_turn
        The largest turn at full trauma.
        Unit: degrees. Default: (2.0, 2.0, 3.0). Range: 0 to 45.

    trauma_frequency
        How often the noise of trauma changes course.
        Unit: per second. Default: 15.0. Range: 0 to 100.

    trauma_decay
        How much trauma drains.
        Unit: per second. Default: 1.25. Range: 0 to 100.
    """
    def __copy__(self) -> Self: ...
    @property
    def scalar(self) -> _Scalar:
        """The number type that this computes in."""
    def __new__(
        cls,
        settings: ShakeSettings | None = None,
        *,
        scalar: _Scalar = "f32",
        space: Space = ...,
        up_axis: Literal["y", "z"] = ...,
        handedness: Literal["right", "left"] = ...,
        units_per_meter: float = ...,
        gain: float = ...,
        seed: int = ...,
        handheld_offset: _Numbers = ...,
        handheld_turn: _Numbers = ...,
        handheld_frequency: float = ...,
        trauma_offset: _Numbers = ...,
        trauma_turn: _Numbers = ...,
        trauma_frequency: float = ...,
        trauma_decay: float = ...,
    ) -> Self: ...
    def update(self, camera: Camera, dt: float) -> Camera:
        """The camera, shaken, after `dt` more seconds."""
    def update_2d(self, camera: Camera2d, dt: float) -> Camera2d:
        """`update` for a 2D camera. It uses the x and y of offsets, kicks and positions, and the roll."""
    def add_trauma(self, amount: float) -> None:
        """Adds trauma, which stays from 0 to 1. Its shake grows with its square."""
    def add_impulse(
        self,
        impulse: Impulse | None = None,
        *,
        kick: _Numbers = ...,
        fov_kick: float = ...,
        position: _Numbers = ...,
        radius: float | None = ...,
        attack: float = ...,
        decay: float = ...,
        frequency: float = ...,
    ) -> None:
        """Starts an impulse. Up to 8 mix; past that the weakest gives way, which may be this one.

        Any field of `Impulse` may be given by keyword.
        """
    @property
    def trauma(self) -> float:
        """The trauma, from 0 to 1."""
    @property
    def settings(self) -> ShakeSettings:
        """The settings in use."""
    def set_settings(
        self,
        settings: ShakeSettings | None = None,
        *,
        space: Space = ...,
        up_axis: Literal["y", "z"] = ...,
        handedness: Literal["right", "left"] = ...,
        units_per_meter: float = ...,
        gain: float = ...,
        seed: int = ...,
        handheld_offset: _Numbers = ...,
        handheld_turn: _Numbers = ...,
        handheld_frequency: float = ...,
        trauma_offset: _Numbers = ...,
        trauma_turn: _Numbers = ...,
        trauma_frequency: float = ...,
        trauma_decay: float = ...,
    ) -> None:
        """Changes the settings. The noise carries on from where it is.

        Any field of `ShakeSettings` may be given by keyword.
        """
    def cut(self) -> None:
        """Drops all trauma and impulses."""
    def rebase(self, shift: _Numbers) -> None:
        """Follows a move of the world's origin that added `shift` to every position."""
    def is_settled(self) -> bool:
        """Whether there is no trauma, impulse or handheld noise."""
    def simulate(
        self,
        cameras: Trace | Sequence[Trace | Camera | Camera2d],
        *,
        viewport: ArrayLike | None = None,
        obstacles: _World | None = None,
        **inputs: Any,
    ) -> Trace:
        """The cameras of a whole run after this stage, as a `Trace`. It is left as it was.

        `cameras` is a trace, or a list of them for a director. A method's name is a keyword, with its
        arguments by the second: `add_trauma={2.5: 0.7}`.
        """

@final
class ShakeSettings:
    """The tuning of a `Shake`. Offsets are (right, up, back), and turns (pitch, yaw, roll).

    space
        The host's coordinate system.

    up_axis
        The world axis that points up.
        Default: y.

    handedness
        Whether the world's axes follow the right-hand rule.
        Default: right.

    units_per_meter
        How many world units make a metre: 100 for centimetres. It scales default lengths only.
        Default: 1.0. Range: 0.001 to 1000.

    gain
        Scales all shake: give it to the player. At 0 the camera passes through unchanged.
        Default: 1.0. Range: 0 to 10.

    seed
        Chooses the noise.
        Default: 0.

    handheld_offset
        The largest offset of the constant, handheld noise.
        Unit: world units (the default is in metres). Default: (0.0, 0.0, 0.0). At least 0.

    handheld_turn
        The largest turn of the handheld noise.
        Unit: degrees. Default: (0.0, 0.0, 0.0). Range: 0 to 45.

    handheld_frequency
        How often the handheld noise changes course.
        Unit: per second. Default: 0.8. Range: 0 to 100.

    trauma_offset
        The largest offset at full trauma.
        Unit: world units (the default is in metres). Default: (0.12, 0.12, 0.0). At least 0.

    trauma_turn
        The largest turn at full trauma.
        Unit: degrees. Default: (2.0, 2.0, 3.0). Range: 0 to 45.

    trauma_frequency
        How often the noise of trauma changes course.
        Unit: per second. Default: 15.0. Range: 0 to 100.

    trauma_decay
        How much trauma drains.
        Unit: per second. Default: 1.25. Range: 0 to 100.
    """
    def __new__(
        cls,
        *,
        space: Space = ...,
        up_axis: Literal["y", "z"] = ...,
        handedness: Literal["right", "left"] = ...,
        units_per_meter: float = ...,
        gain: float = ...,
        seed: int = ...,
        handheld_offset: _Numbers = ...,
        handheld_turn: _Numbers = ...,
        handheld_frequency: float = ...,
        trauma_offset: _Numbers = ...,
        trauma_turn: _Numbers = ...,
        trauma_frequency: float = ...,
        trauma_decay: float = ...,
    ) -> Self: ...
    def __getnewargs_ex__(self) -> tuple[tuple[()], dict[str, Any]]: ...
    def replace(
        self,
        *,
        space: Space = ...,
        up_axis: Literal["y", "z"] = ...,
        handedness: Literal["right", "left"] = ...,
        units_per_meter: float = ...,
        gain: float = ...,
        seed: int = ...,
        handheld_offset: _Numbers = ...,
        handheld_turn: _Numbers = ...,
        handheld_frequency: float = ...,
        trauma_offset: _Numbers = ...,
        trauma_turn: _Numbers = ...,
        trauma_frequency: float = ...,
        trauma_decay: float = ...,
    ) -> Self:
        """A copy with these fields changed."""
    @property
    def space(self) -> Space:
        """The host's coordinate system."""
    @property
    def up_axis(self) -> Literal["y", "z"]:
        """The world axis that points up.
        Default: y.
        """
    @property
    def handedness(self) -> Literal["right", "left"]:
        """Whether the world's axes follow the right-hand rule.
        Default: right.
        """
    @property
    def units_per_meter(self) -> float:
        """How many world units make a metre: 100 for centimetres. It scales default lengths only.
        Default: 1.0. Range: 0.001 to 1000.
        """
    @property
    def gain(self) -> float:
        """Scales all shake: give it to the player. At 0 the camera passes through unchanged.
        Default: 1.0. Range: 0 to 10.
        """
    @property
    def seed(self) -> int:
        """Chooses the noise.
        Default: 0.
        """
    @property
    def handheld_offset(self) -> tuple[float, float, float]:
        """The largest offset of the constant, handheld noise.
        Unit: world units (the default is in metres). Default: (0.0, 0.0, 0.0). At least 0.
        """
    @property
    def handheld_turn(self) -> tuple[float, float, float]:
        """The largest turn of the handheld noise.
        Unit: degrees. Default: (0.0, 0.0, 0.0). Range: 0 to 45.
        """
    @property
    def handheld_frequency(self) -> float:
        """How often the handheld noise changes course.
        Unit: per second. Default: 0.8. Range: 0 to 100.
        """
    @property
    def trauma_offset(self) -> tuple[float, float, float]:
        """The largest offset at full trauma.
        Unit: world units (the default is in metres). Default: (0.12, 0.12, 0.0). At least 0.
        """
    @property
    def trauma_turn(self) -> tuple[float, float, float]:
        """The largest turn at full trauma.
        Unit: degrees. Default: (2.0, 2.0, 3.0). Range: 0 to 45.
        """
    @property
    def trauma_frequency(self) -> float:
        """How often the noise of trauma changes course.
        Unit: per second. Default: 15.0. Range: 0 to 100.
        """
    @property
    def trauma_decay(self) -> float:
        """How much trauma drains.
        Unit: per second. Default: 1.25. Range: 0 to 100.
        """
    @staticmethod
    def for_space(space: Space | None = None, *, scalar: _Scalar = "f32") -> ShakeSettings:
        """The defaults for a host's space: lengths are in its unit."""

@final
class Space:
    """The host's coordinate system. Targets, sweeps, poses, matrices and rays are all in it.

    A camera with no rotation looks forward. Positive yaw turns left in every space.

    up_axis
        The world axis that points up.
        Default: y.

    handedness
        Whether the world's axes follow the right-hand rule.
        Default: right.

    units_per_meter
        How many world units make a metre: 100 for centimetres. It scales default lengths only.
        Default: 1.0. Range: 0.001 to 1000.
    """
    def __new__(
        cls,
        *,
        up_axis: Literal["y", "z"] = ...,
        handedness: Literal["right", "left"] = ...,
        units_per_meter: float = ...,
    ) -> Self: ...
    def __getnewargs_ex__(self) -> tuple[tuple[()], dict[str, Any]]: ...
    def replace(
        self,
        *,
        up_axis: Literal["y", "z"] = ...,
        handedness: Literal["right", "left"] = ...,
        units_per_meter: float = ...,
    ) -> Self:
        """A copy with these fields changed."""
    @property
    def up_axis(self) -> Literal["y", "z"]:
        """The world axis that points up.
        Default: y.
        """
    @property
    def handedness(self) -> Literal["right", "left"]:
        """Whether the world's axes follow the right-hand rule.
        Default: right.
        """
    @property
    def units_per_meter(self) -> float:
        """How many world units make a metre: 100 for centimetres. It scales default lengths only.
        Default: 1.0. Range: 0.001 to 1000.
        """
    def angles_toward(self, direction: _Numbers, *, scalar: _Scalar = "f32") -> Angles:
        """The yaw and pitch that look along a world direction. Straight up or down has yaw 0."""

@final
class SplitScreen:
    """A 2D camera for two players that splits along a turning line as they part.

    Both cameras fill the viewport. Draw each on its own side of the divider.

    A rig with no history: its first update starts at rest.

    Any field of `SplitScreenSettings` may be given by keyword.

    pixels_per_unit
        How many pixels one world unit covers.
        Default: 1.0. Range: 0.001 to 10000.

    y_up
        Whether the world's Y points up the screen.
        Default: false.

    separation
        The farthest apart that the two are shown, across and down, as shares of the view. The
        screen starts to split at three quarters of it.
        Default: (0.5, 0.5). Range: 0.05 to 0.9.

    half_life
        The half-life of following the point between them.
        Unit: seconds. Default: 0.1. Range: 0 to 100.

    smoothing
        The shape of that smoothing.
        Default: exponential.
    """
    def __copy__(self) -> Self: ...
    @property
    def scalar(self) -> _Scalar:
        """The number type that this computes in."""
    def __new__(
        cls,
        settings: SplitScreenSettings | None = None,
        *,
        scalar: _Scalar = "f32",
        pixels_per_unit: float = ...,
        y_up: bool = ...,
        separation: _Numbers | float = ...,
        half_life: float = ...,
        smoothing: Literal["exponential", "spring"] = ...,
    ) -> Self: ...
    def update(
        self,
        first: _Numbers,
        second: _Numbers,
        viewport: _Numbers,
        dt: float,
    ) -> tuple[Camera2d, ...]:
        """Each player's camera for a viewport of this size in pixels, after `dt` more seconds."""
    @property
    def divider(self) -> Divider:
        """The line between the two parts after the last update. Each player is on their own side."""
    def set_bounds(self, bounds: Bounds | None) -> None:
        """Keeps both views inside these bounds, or frees them."""
    @property
    def settings(self) -> SplitScreenSettings:
        """The settings in use."""
    def set_settings(
        self,
        settings: SplitScreenSettings | None = None,
        *,
        pixels_per_unit: float = ...,
        y_up: bool = ...,
        separation: _Numbers | float = ...,
        half_life: float = ...,
        smoothing: Literal["exponential", "spring"] = ...,
    ) -> None:
        """Changes the settings. The motion carries on.

        Any field of `SplitScreenSettings` may be given by keyword.
        """
    def cut(self) -> None:
        """Drops the history, so that the next update starts at rest."""
    def warp(self, shift: _Numbers) -> None:
        """Carries the history along with a subject that teleported by `shift`."""
    def rebase(self, shift: _Numbers) -> None:
        """Follows a move of the world's origin that added `shift` to every position."""
    def is_settled(self) -> bool:
        """Whether more updates with the same input would give the same camera."""
    def simulate(
        self,
        run: Run | ArrayLike,
        targets: ArrayLike | None = None,
        *,
        viewport: ArrayLike | None = None,
        obstacles: _World | None = None,
        **inputs: Any,
    ) -> Trace:
        """The cameras for a whole run, as a `Trace`. This rig is left as it was.

        `run` is a `Run`, or an array of times with `targets` and any input by keyword. Any other method's
        name is a keyword too, with its arguments by the second: `set_settings={2.5: {"near": 1}}`.
        """

@final
class SplitScreenSettings:
    """The tuning of a `SplitScreen`.

    pixels_per_unit
        How many pixels one world unit covers.
        Default: 1.0. Range: 0.001 to 10000.

    y_up
        Whether the world's Y points up the screen.
        Default: false.

    separation
        The farthest apart that the two are shown, across and down, as shares of the view. The
        screen starts to split at three quarters of it.
        Default: (0.5, 0.5). Range: 0.05 to 0.9.

    half_life
        The half-life of following the point between them.
        Unit: seconds. Default: 0.1. Range: 0 to 100.

    smoothing
        The shape of that smoothing.
        Default: exponential.
    """
    def __new__(
        cls,
        *,
        pixels_per_unit: float = ...,
        y_up: bool = ...,
        separation: _Numbers | float = ...,
        half_life: float = ...,
        smoothing: Literal["exponential", "spring"] = ...,
    ) -> Self: ...
    def __getnewargs_ex__(self) -> tuple[tuple[()], dict[str, Any]]: ...
    def replace(
        self,
        *,
        pixels_per_unit: float = ...,
        y_up: bool = ...,
        separation: _Numbers | float = ...,
        half_life: float = ...,
        smoothing: Literal["exponential", "spring"] = ...,
    ) -> Self:
        """A copy with these fields changed."""
    @property
    def pixels_per_unit(self) -> float:
        """How many pixels one world unit covers.
        Default: 1.0. Range: 0.001 to 10000.
        """
    @property
    def y_up(self) -> bool:
        """Whether the world's Y points up the screen.
        Default: false.
        """
    @property
    def separation(self) -> tuple[float, float]:
        """The farthest apart that the two are shown, across and down, as shares of the view. The
        screen starts to split at three quarters of it.
        Default: (0.5, 0.5). Range: 0.05 to 0.9.
        """
    @property
    def half_life(self) -> float:
        """The half-life of following the point between them.
        Unit: seconds. Default: 0.1. Range: 0 to 100.
        """
    @property
    def smoothing(self) -> Literal["exponential", "spring"]:
        """The shape of that smoothing.
        Default: exponential.
        """

@final
class SpringArm:
    """The follow camera's collision, for a rig of your own.

    It sweeps from an anchor known to be clear to the pivot, then from the pivot along the arm.

    An arm whose probe stops `margin` short of what it meets, and which wins back half of its
    lost length every `half_life` seconds.
    """
    def __copy__(self) -> Self: ...
    @property
    def scalar(self) -> _Scalar:
        """The number type that this computes in."""
    def __new__(
        cls,
        margin: float,
        probe_radius: float,
        half_life: float,
        *,
        scalar: _Scalar = "f32",
    ) -> Self: ...
    def update(
        self,
        anchor: _Numbers,
        pivot: _Numbers,
        direction: _Numbers,
        length: float,
        dt: float,
        obstacles: _World | None = None,
    ) -> ArmPose:
        """Places an arm of up to `length` from `pivot` along `direction`, after `dt` more seconds."""
    def cut(self) -> None:
        """Drops the history, so that the next update takes all the room there is."""
    def is_settled(self) -> bool:
        """Whether the arm has stopped easing out."""

class Sweep(NamedTuple):
    """A sphere moved along a line, in the host's space."""
    origin: tuple[float, float, float]
    """Where the sphere's centre starts."""
    direction: tuple[float, float, float]
    """Where it heads, with length 1."""
    reach: float
    """How far it goes."""
    radius: float
    """The sphere's radius. 0 is a ray."""

@final
class Tactics:
    """An orthographic camera on a pivot, for a battle on a grid.

    A rig with no history: its first update starts at rest.

    Any field of `TacticsSettings` may be given by keyword.

    space
        The host's coordinate system.

    up_axis
        The world axis that points up.
        Default: y.

    handedness
        Whether the world's axes follow the right-hand rule.
        Default: right.

    units_per_meter
        How many world units make a metre: 100 for centimetres. It scales default lengths only.
        Default: 1.0. Range: 0.001 to 1000.

    view_heights
        The full height of the view at each zoom step, closest first.
        Unit: world units (the default is in metres). Default: [5.625, 7.5, 11.25, 22.5]. At least 0.001.

    start_zoom_step
        The zoom step that a new rig starts on, or the last if there are fewer.
        Default: 2. At most 15.

    min_pitch
        The lowest pitch: how far the camera may look down.
        Unit: degrees. Default: -45.0. Range: -90 to 90.

    max_pitch
        The highest pitch.
        Unit: degrees. Default: 0.0. Range: -90 to 90.

    pitch_limit_speed
        How fast the camera tilts down to a pitch limit.
        Unit: degrees per second. Default: 90.0. Range: 1 to 3600.

    align_speed
        How fast the camera turns to align its yaw.
        Unit: degrees per second. Default: 180.0. Range: 1 to 3600.

    seconds_per_screen
        How long a glide takes for each view height that it covers.
        Unit: seconds. Default: 0.5. Range: 0 to 100.

    min_glide_seconds
        The shortest glide.
        Unit: seconds. Default: 0.25. Range: 0 to 100.

    max_glide_seconds
        The longest glide.
        Unit: seconds. Default: 0.8. Range: 0 to 100.

    max_glide_step
        The most of a glide that one frame may use, so that a hitch cannot skip it.
        Unit: seconds. Default: 0.033333335. Range: 0.001 to 100.

    distance
        The distance from pivot to eye. It decides what is clipped, not how large things look.
        Unit: world units (the default is in metres). Default: 60.0. At least 0.

    near
        The distance from the eye to the near plane. It may be negative.
        Unit: world units (the default is in metres). Default: 0.05.

    far
        The distance from the eye to the far plane.
        Unit: world units (the default is in metres). Default: 200.0.
    """
    def __copy__(self) -> Self: ...
    @property
    def scalar(self) -> _Scalar:
        """The number type that this computes in."""
    def __new__(
        cls,
        settings: TacticsSettings | None = None,
        *,
        scalar: _Scalar = "f32",
        space: Space = ...,
        up_axis: Literal["y", "z"] = ...,
        handedness: Literal["right", "left"] = ...,
        units_per_meter: float = ...,
        view_heights: _Numbers = ...,
        start_zoom_step: int = ...,
        min_pitch: float = ...,
        max_pitch: float = ...,
        pitch_limit_speed: float = ...,
        align_speed: float = ...,
        seconds_per_screen: float = ...,
        min_glide_seconds: float = ...,
        max_glide_seconds: float = ...,
        max_glide_step: float = ...,
        distance: float = ...,
        near: float = ...,
        far: float = ...,
    ) -> Self: ...
    def update(self, dt: float) -> Camera:
        """The camera after `dt` more seconds of gliding and easing."""
    def pan(self, right: float, forward: float) -> None:
        """Slides the pivot over the ground, relative to the view, in world units. It cancels a glide."""
    def orbit(self, yaw: float, pitch: float) -> None:
        """The player's turn and tilt in degrees. A yaw lock refuses the turn; no tilt passes a limit."""
    def zoom(self, steps: int) -> None:
        """Zooms in by this many steps, or out if negative, as far as the steps go."""
    def set_zoom_step(self, step: int) -> None:
        """Zooms to a step, where 0 is the closest, or to the last if there are fewer."""
    def set_pivot(self, pivot: _Numbers) -> None:
        """Puts the pivot somewhere at once."""
    def set_angles(self, yaw: float, pitch: float) -> None:
        """Sets yaw and pitch at once, in degrees, within the pitch limits. A yaw lock does not stop it."""
    def glide_to(self, goal: _Numbers) -> None:
        """Eases the pivot to a point. The same goal again changes nothing; a new one keeps the velocity."""
    def set_pitch_limit(self, limit: float | None) -> None:
        """Keeps the pitch at or below `limit` degrees, easing down to it. Lifting it moves nothing."""
    def align_yaw(self, yaw: float) -> None:
        """Turns to a yaw in degrees at a steady speed, the short way round, unless the player turns."""
    def set_yaw_locked(self, locked: bool) -> None:
        """Refuses or allows the player's turning. Tilting stays free."""
    @property
    def events(self) -> TacticsEvents:
        """What the last update changed."""
    @property
    def pivot(self) -> tuple[float, float, float]:
        """The point in the middle of the view."""
    @property
    def yaw(self) -> float:
        """The yaw in degrees, above -180 and up to 180. Positive is left."""
    @property
    def pitch(self) -> float:
        """The pitch in degrees. Negative looks down."""
    @property
    def zoom_step(self) -> int:
        """The zoom step, where 0 is the closest."""
    @property
    def view_height(self) -> float:
        """The full height of the view in world units."""
    def is_gliding(self) -> bool:
        """Whether a glide is under way."""
    def is_aligned(self) -> bool:
        """Whether yaw alignment has finished, so that an action may start."""
    def is_yaw_locked(self) -> bool:
        """Whether the player's turning is refused."""
    @property
    def settings(self) -> TacticsSettings:
        """The settings in use."""
    def set_settings(
        self,
        settings: TacticsSettings | None = None,
        *,
        space: Space = ...,
        up_axis: Literal["y", "z"] = ...,
        handedness: Literal["right", "left"] = ...,
        units_per_meter: float = ...,
        view_heights: _Numbers = ...,
        start_zoom_step: int = ...,
        min_pitch: float = ...,
        max_pitch: float = ...,
        pitch_limit_speed: float = ...,
        align_speed: float = ...,
        seconds_per_screen: float = ...,
        min_glide_seconds: float = ...,
        max_glide_seconds: float = ...,
        max_glide_step: float = ...,
        distance: float = ...,
        near: float = ...,
        far: float = ...,
    ) -> None:
        """Changes the settings. The motion carries on.

        Any field of `TacticsSettings` may be given by keyword.
        """
    def cut(self) -> None:
        """Finishes any glide, alignment and easing to a pitch limit at once."""
    def warp(self, shift: _Numbers) -> None:
        """Carries the history along with a subject that teleported by `shift`."""
    def is_settled(self) -> bool:
        """Whether more updates with the same input would give the same camera."""
    def rebase(self, shift: _Numbers) -> None:
        """Follows a move of the world's origin that added `shift` to every position."""
    def simulate(
        self,
        run: Run | ArrayLike,
        targets: ArrayLike | None = None,
        *,
        viewport: ArrayLike | None = None,
        obstacles: _World | None = None,
        **inputs: Any,
    ) -> Trace:
        """The cameras for a whole run, as a `Trace`. This rig is left as it was.

        `run` is a `Run`, or an array of times with `targets` and any input by keyword. Any other method's
        name is a keyword too, with its arguments by the second: `set_settings={2.5: {"near": 1}}`.
        """

class TacticsEvents(NamedTuple):
    """What changed between the last two updates, by input or by easing."""
    yaw_changed: bool
    """Whether the yaw changed, so that sprites may need another drawing."""
    pitch_changed: bool
    """Whether the pitch changed, so that sprites may need another stretch."""

@final
class TacticsSettings:
    """The tuning of a `Tactics` camera.

    space
        The host's coordinate system.

    up_axis
        The world axis that points up.
        Default: y.

    handedness
        Whether the world's axes follow the right-hand rule.
        Default: right.

    units_per_meter
        How many world units make a metre: 100 for centimetres. It scales default lengths only.
        Default: 1.0. Range: 0.001 to 1000.

    view_heights
        The full height of the view at each zoom step, closest first.
        Unit: world units (the default is in metres). Default: [5.625, 7.5, 11.25, 22.5]. At least 0.001.

    start_zoom_step
        The zoom step that a new rig starts on, or the last if there are fewer.
        Default: 2. At most 15.

    min_pitch
        The lowest pitch: how far the camera may look down.
        Unit: degrees. Default: -45.0. Range: -90 to 90.

    max_pitch
        The highest pitch.
        Unit: degrees. Default: 0.0. Range: -90 to 90.

    pitch_limit_speed
        How fast the camera tilts down to a pitch limit.
        Unit: degrees per second. Default: 90.0. Range: 1 to 3600.

    align_speed
        How fast the camera turns to align its yaw.
        Unit: degrees per second. Default: 180.0. Range: 1 to 3600.

    seconds_per_screen
        How long a glide takes for each view height that it covers.
        Unit: seconds. Default: 0.5. Range: 0 to 100.

    min_glide_seconds
        The shortest glide.
        Unit: seconds. Default: 0.25. Range: 0 to 100.

    max_glide_seconds
        The longest glide.
        Unit: seconds. Default: 0.8. Range: 0 to 100.

    max_glide_step
        The most of a glide that one frame may use, so that a hitch cannot skip it.
        Unit: seconds. Default: 0.033333335. Range: 0.001 to 100.

    distance
        The distance from pivot to eye. It decides what is clipped, not how large things look.
        Unit: world units (the default is in metres). Default: 60.0. At least 0.

    near
        The distance from the eye to the near plane. It may be negative.
        Unit: world units (the default is in metres). Default: 0.05.

    far
        The distance from the eye to the far plane.
        Unit: world units (the default is in metres). Default: 200.0.
    """
    def __new__(
        cls,
        *,
        space: Space = ...,
        up_axis: Literal["y", "z"] = ...,
        handedness: Literal["right", "left"] = ...,
        units_per_meter: float = ...,
        view_heights: _Numbers = ...,
        start_zoom_step: int = ...,
        min_pitch: float = ...,
        max_pitch: float = ...,
        pitch_limit_speed: float = ...,
        align_speed: float = ...,
        seconds_per_screen: float = ...,
        min_glide_seconds: float = ...,
        max_glide_seconds: float = ...,
        max_glide_step: float = ...,
        distance: float = ...,
        near: float = ...,
        far: float = ...,
    ) -> Self: ...
    def __getnewargs_ex__(self) -> tuple[tuple[()], dict[str, Any]]: ...
    def replace(
        self,
        *,
        space: Space = ...,
        up_axis: Literal["y", "z"] = ...,
        handedness: Literal["right", "left"] = ...,
        units_per_meter: float = ...,
        view_heights: _Numbers = ...,
        start_zoom_step: int = ...,
        min_pitch: float = ...,
        max_pitch: float = ...,
        pitch_limit_speed: float = ...,
        align_speed: float = ...,
        seconds_per_screen: float = ...,
        min_glide_seconds: float = ...,
        max_glide_seconds: float = ...,
        max_glide_step: float = ...,
        distance: float = ...,
        near: float = ...,
        far: float = ...,
    ) -> Self:
        """A copy with these fields changed."""
    @property
    def space(self) -> Space:
        """The host's coordinate system."""
    @property
    def up_axis(self) -> Literal["y", "z"]:
        """The world axis that points up.
        Default: y.
        """
    @property
    def handedness(self) -> Literal["right", "left"]:
        """Whether the world's axes follow the right-hand rule.
        Default: right.
        """
    @property
    def units_per_meter(self) -> float:
        """How many world units make a metre: 100 for centimetres. It scales default lengths only.
        Default: 1.0. Range: 0.001 to 1000.
        """
    @property
    def view_heights(self) -> tuple[float, ...]:
        """The full height of the view at each zoom step, closest first.
        Unit: world units (the default is in metres). Default: [5.625, 7.5, 11.25, 22.5]. At least 0.001.
        """
    @property
    def start_zoom_step(self) -> int:
        """The zoom step that a new rig starts on, or the last if there are fewer.
        Default: 2. At most 15.
        """
    @property
    def min_pitch(self) -> float:
        """The lowest pitch: how far the camera may look down.
        Unit: degrees. Default: -45.0. Range: -90 to 90.
        """
    @property
    def max_pitch(self) -> float:
        """The highest pitch.
        Unit: degrees. Default: 0.0. Range: -90 to 90.
        """
    @property
    def pitch_limit_speed(self) -> float:
        """How fast the camera tilts down to a pitch limit.
        Unit: degrees per second. Default: 90.0. Range: 1 to 3600.
        """
    @property
    def align_speed(self) -> float:
        """How fast the camera turns to align its yaw.
        Unit: degrees per second. Default: 180.0. Range: 1 to 3600.
        """
    @property
    def seconds_per_screen(self) -> float:
        """How long a glide takes for each view height that it covers.
        Unit: seconds. Default: 0.5. Range: 0 to 100.
        """
    @property
    def min_glide_seconds(self) -> float:
        """The shortest glide.
        Unit: seconds. Default: 0.25. Range: 0 to 100.
        """
    @property
    def max_glide_seconds(self) -> float:
        """The longest glide.
        Unit: seconds. Default: 0.8. Range: 0 to 100.
        """
    @property
    def max_glide_step(self) -> float:
        """The most of a glide that one frame may use, so that a hitch cannot skip it.
        Unit: seconds. Default: 0.033333335. Range: 0.001 to 100.
        """
    @property
    def distance(self) -> float:
        """The distance from pivot to eye. It decides what is clipped, not how large things look.
        Unit: world units (the default is in metres). Default: 60.0. At least 0.
        """
    @property
    def near(self) -> float:
        """The distance from the eye to the near plane. It may be negative.
        Unit: world units (the default is in metres). Default: 0.05.
        """
    @property
    def far(self) -> float:
        """The distance from the eye to the far plane.
        Unit: world units (the default is in metres). Default: 200.0.
        """
    @staticmethod
    def for_space(space: Space | None = None, *, scalar: _Scalar = "f32") -> TacticsSettings:
        """The defaults for a host's space: lengths are in its unit."""

@final
class Target:
    """One member of a group that a camera keeps on screen.

    position
        Its centre.
        Unit: world units. Default: (0.0, 0.0).

    radius
        How far it reaches from its centre.
        Unit: world units. Default: 0.0. At least 0.

    weight
        Its pull on a weighted mean. At 0 it is left out altogether.
        Default: 1.0. Range: 0 to 1000.

    presence
        How far it has faded in. Below 1 it counts as nearer to the middle of the group.
        Default: 1.0. Range: 0 to 1.
    """
    def __new__(
        cls,
        *,
        position: _Numbers = ...,
        radius: float = ...,
        weight: float = ...,
        presence: float = ...,
    ) -> Self: ...
    def __getnewargs_ex__(self) -> tuple[tuple[()], dict[str, Any]]: ...
    def replace(
        self,
        *,
        position: _Numbers = ...,
        radius: float = ...,
        weight: float = ...,
        presence: float = ...,
    ) -> Self:
        """A copy with these fields changed."""
    @property
    def position(self) -> tuple[float, float]:
        """Its centre.
        Unit: world units. Default: (0.0, 0.0).
        """
    @property
    def radius(self) -> float:
        """How far it reaches from its centre.
        Unit: world units. Default: 0.0. At least 0.
        """
    @property
    def weight(self) -> float:
        """Its pull on a weighted mean. At 0 it is left out altogether.
        Default: 1.0. Range: 0 to 1000.
        """
    @property
    def presence(self) -> float:
        """How far it has faded in. Below 1 it counts as nearer to the middle of the group.
        Default: 1.0. Range: 0 to 1.
        """

@final
class TargetSet:
    """Up to 32 targets (in Rust, `N`), known by your own ids, that fade in and out.

    Fades run on `advance`. Until its first call, joining and leaving are instant.

    An empty set whose members take `fade_seconds` to join or leave. 0 is instant.
    """
    def __copy__(self) -> Self: ...
    @property
    def scalar(self) -> _Scalar:
        """The number type that this computes in."""
    def __new__(cls, fade_seconds: float, *, scalar: _Scalar = "f32") -> Self: ...
    def add(
        self,
        id: int,
        target: Target | _Numbers | None = None,
        *,
        position: _Numbers = ...,
        radius: float = ...,
        weight: float = ...,
        presence: float = ...,
    ) -> None:
        """Adds a target under an id that is not in the set. The set manages its presence.

        One that is still fading out fades back in. In a full set, the faintest such gives way.

        Any field of `Target` may be given by keyword.
        """
    def move_to(self, id: int, position: _Numbers) -> None:
        """Moves a target."""
    def set(
        self,
        id: int,
        target: Target | _Numbers | None = None,
        *,
        position: _Numbers = ...,
        radius: float = ...,
        weight: float = ...,
        presence: float = ...,
    ) -> None:
        """Replaces a target's position, radius and weight.

        Any field of `Target` may be given by keyword.
        """
    def remove(self, id: int) -> None:
        """Removes a target. Its id is stale at once, while the camera lets go of it gently."""
    def advance(self, dt: float) -> None:
        """Runs the fades for `dt` more seconds."""
    def rebase(self, shift: _Numbers) -> None:
        """Follows a move of the world's origin that added `shift` to every position."""
    def contains(self, id: int) -> bool:
        """Whether this id was added and not since removed."""
    @property
    def targets(self) -> tuple[Target, ...]:
        """What to hand to a rig: the members, with those still fading out."""

@final
class Temporal:
    """Remembers the last frame's view, and steps through a jitter pattern.

    A Halton pattern that repeats after `samples` frames, from 1 to 256, or else 8.
    """
    def __copy__(self) -> Self: ...
    @property
    def scalar(self) -> _Scalar:
        """The number type that this computes in."""
    def __new__(cls, samples: int | None = None, *, scalar: _Scalar = "f32") -> Self: ...
    def update(self, view: View) -> TemporalFrame:
        """Takes this frame's view, without jitter. A change of its size counts as a cut."""
    def cut(self) -> None:
        """Drops the last frame."""
    def rebase(self, shift: _Numbers) -> None:
        """Follows a move of the world's origin that added `shift` to every position."""
    def simulate(
        self,
        cameras: Trace | Sequence[Trace | Camera | Camera2d],
        *,
        viewport: ArrayLike | None = None,
        obstacles: _World | None = None,
        **inputs: Any,
    ) -> Trace:
        """The cameras of a whole run after this stage, as a `Trace`. It is left as it was.

        `cameras` is a trace, or a list of them for a director. A method's name is a keyword, with its
        arguments by the second: `add_trauma={2.5: 0.7}`.
        """

class TemporalFrame(NamedTuple):
    """One frame's part in a temporal effect."""
    jitter: tuple[float, float]
    """The pixels, each within a half, to give to the view's `jittered`."""
    previous_view_projection: NDArray[np.float32]
    """The last frame's view-projection without jitter, in this frame's world. On a cut, this one's."""
    is_cut: bool
    """Whether there is no last frame to draw on."""

@final
class Transform:
    """A node's place in its parent.

    position
        Its origin.
        Unit: world units (the default is in metres). Default: (0.0, 0.0, 0.0).

    rotation
        Its turn, as a quaternion x, y, z, w.
        Default: (0.0, 0.0, 0.0, 1.0).

    scale
        Its scale along its own axes. It moves the cameras below it, but never scales their view.
        Default: (1.0, 1.0, 1.0).
    """
    def __new__(
        cls,
        *,
        position: _Numbers = ...,
        rotation: _Numbers = ...,
        scale: _Numbers = ...,
    ) -> Self: ...
    def __getnewargs_ex__(self) -> tuple[tuple[()], dict[str, Any]]: ...
    def replace(
        self,
        *,
        position: _Numbers = ...,
        rotation: _Numbers = ...,
        scale: _Numbers = ...,
    ) -> Self:
        """A copy with these fields changed."""
    @property
    def position(self) -> tuple[float, float, float]:
        """Its origin.
        Unit: world units (the default is in metres). Default: (0.0, 0.0, 0.0).
        """
    @property
    def rotation(self) -> tuple[float, float, float, float]:
        """Its turn, as a quaternion x, y, z, w.
        Default: (0.0, 0.0, 0.0, 1.0).
        """
    @property
    def scale(self) -> tuple[float, float, float]:
        """Its scale along its own axes. It moves the cameras below it, but never scales their view.
        Default: (1.0, 1.0, 1.0).
        """
    @staticmethod
    def for_space(space: Space | None = None, *, scalar: _Scalar = "f32") -> Transform:
        """The defaults for a host's space: lengths are in its unit."""

@final
class Turn:
    """The state of the turn, as the rules need it.

    number
        Any number that changes when a new turn starts.
        Default: 0.

    phase
        What the unit is doing.
        Default: no_unit.

    is_player
        Whether the player controls the unit.
        Default: true.

    focus
        The point to look at: the unit's place.
        Unit: world units (the default is in metres). Default: (0.0, 0.0, 0.0).
    """
    def __new__(
        cls,
        *,
        number: int = ...,
        phase: Literal["no_unit", "menu", "picking", "acting"] = ...,
        is_player: bool = ...,
        focus: _Numbers = ...,
    ) -> Self: ...
    def __getnewargs_ex__(self) -> tuple[tuple[()], dict[str, Any]]: ...
    def replace(
        self,
        *,
        number: int = ...,
        phase: Literal["no_unit", "menu", "picking", "acting"] = ...,
        is_player: bool = ...,
        focus: _Numbers = ...,
    ) -> Self:
        """A copy with these fields changed."""
    @property
    def number(self) -> int:
        """Any number that changes when a new turn starts.
        Default: 0.
        """
    @property
    def phase(self) -> Literal["no_unit", "menu", "picking", "acting"]:
        """What the unit is doing.
        Default: no_unit.
        """
    @property
    def is_player(self) -> bool:
        """Whether the player controls the unit.
        Default: true.
        """
    @property
    def focus(self) -> tuple[float, float, float]:
        """The point to look at: the unit's place.
        Unit: world units (the default is in metres). Default: (0.0, 0.0, 0.0).
        """
    @staticmethod
    def for_space(space: Space | None = None, *, scalar: _Scalar = "f32") -> Turn:
        """The defaults for a host's space: lengths are in its unit."""

@final
class View:
    """A camera seen through a viewport: its matrices, projection to pixels and picking.

    Keep one and call `set_camera` each frame to work the lens out only when it changes.
    """
    def __copy__(self) -> Self: ...
    @property
    def scalar(self) -> _Scalar:
        """The number type that this computes in."""
    def cascades(
        self,
        light_direction: _Numbers,
        settings: CascadeSettings | None = None,
        *,
        count: int = ...,
        shadow_distance: float = ...,
        caster_distance: float = ...,
        split_bias: float = ...,
        map_size: int = ...,
    ) -> Cascades:
        """The cascades for sunlight that travels along `light_direction`.

        Each is fitted to a sphere and snapped to texels, so that edges hold still as the camera moves.

        Any field of `CascadeSettings` may be given by keyword.
        """
    @property
    def frustum(self) -> Frustum:
        """The planes around what this view shows."""
    def cascade_frustum(self, cascades: Cascades, index: int) -> Frustum:
        """The planes around all that can cast a shadow into one of this view's cascades."""
    @property
    def frustum_corners(self) -> tuple[tuple[float, float, float], ...]:
        """The corners of the lens's near plane, then its far plane, each clockwise from the top left."""
    def pick_ground(self, x: float, y: float, height: float) -> tuple[float, float, float] | None:
        """The point under a pixel on level ground at `height`. None if the pixel shows no ground."""
    def pick_cell(self, x: float, y: float, cell_size: float, height: float) -> Cell | None:
        """The grid cell under a pixel on level ground at `height`. A flat view picks none."""
    @property
    def view_projection(self) -> NDArray[np.float32]:
        """The matrix from the world to clip space."""
    @property
    def inverse_view_projection(self) -> NDArray[np.float32]:
        """The matrix from clip space to the world."""
    @property
    def matrices(self) -> Matrices:
        """The view-projection matrix and its inverse, in one call."""
    @property
    def view_matrix(self) -> NDArray[np.float32]:
        """The matrix from the world to view space, which looks down -Z, or +Z if left-handed."""
    @property
    def projection_matrix(self) -> NDArray[np.float32]:
        """The matrix from view space to clip space."""
    def distance_at_depth(self, depth: float) -> float:
        """The distance ahead of the eye that has this clip-space depth. Infinity reads as 1e12."""
    def project(self, points: ArrayLike) -> Any:
        """The pixel that shows a point, which may be off screen. There is none behind the eye.

        One point gives a tuple, and n points an (n, 2) array. NaN stands for none.
        """
    def ray(self, x: ArrayLike, y: ArrayLike) -> Any:
        """The ray through a pixel. It starts at the eye, or level with it for an orthographic lens.

        Arrays give arrays, with one answer a row.
        """
    def unproject(self, x: float, y: float, distance: float) -> tuple[float, float, float]:
        """The point that a pixel shows at `distance` ahead of the eye, measured along the view's axis."""
    def uniform(
        self,
        cascades: Cascades | None = None,
        shading: Shading | None = None,
        *,
        sky_zenith: _Numbers = ...,
        sky_horizon: _Numbers = ...,
        sky_ground: _Numbers = ...,
        ssao: bool = ...,
        tone_mapping: Literal["linear", "aces"] = ...,
    ) -> NDArray[np.float32]:
        """The uniform buffer. With no cascades, their count, matrices and splits are 0.

        Any field of `Shading` may be given by keyword.
        """
    def set_camera(self, camera: Camera) -> None:
        """Shows another camera, or the same one a frame later, through this viewport."""
    def jittered(self, jitter: _Numbers) -> View:
        """This view with its picture moved right and down by `jitter` pixels, for anti-aliasing."""
    @property
    def eye(self) -> tuple[float, float, float]:
        """The eye."""
    @property
    def space(self) -> Space:
        """The host's coordinate system."""
    @property
    def lens(self) -> Lens:
        """The lens."""
    @property
    def size(self) -> tuple[float, float]:
        """The viewport's width and height in pixels."""
    @property
    def options(self) -> ViewOptions:
        """The viewport's place and clip conventions."""

@final
class ViewOptions:
    """Where a viewport is, and what its graphics API expects.

    origin
        The viewport's top left corner in the window. Projected and picked pixels include it.
        Unit: pixels. Default: (0.0, 0.0).

    depth_range
        The depth values that clip space keeps.
        Default: zero_to_one.

    reversed_depth
        Whether the near plane has the highest depth, which suits a float depth buffer.
        Default: false.

    infinite_far
        Whether a perspective view goes on past the lens's far plane for ever.
        Default: false.

    flip_y
        Whether clip space has Y down, as in Vulkan.
        Default: false.
    """
    def __new__(
        cls,
        *,
        origin: _Numbers = ...,
        depth_range: Literal["zero_to_one", "minus_one_to_one"] = ...,
        reversed_depth: bool = ...,
        infinite_far: bool = ...,
        flip_y: bool = ...,
    ) -> Self: ...
    def __getnewargs_ex__(self) -> tuple[tuple[()], dict[str, Any]]: ...
    def replace(
        self,
        *,
        origin: _Numbers = ...,
        depth_range: Literal["zero_to_one", "minus_one_to_one"] = ...,
        reversed_depth: bool = ...,
        infinite_far: bool = ...,
        flip_y: bool = ...,
    ) -> Self:
        """A copy with these fields changed."""
    @property
    def origin(self) -> tuple[float, float]:
        """The viewport's top left corner in the window. Projected and picked pixels include it.
        Unit: pixels. Default: (0.0, 0.0).
        """
    @property
    def depth_range(self) -> Literal["zero_to_one", "minus_one_to_one"]:
        """The depth values that clip space keeps.
        Default: zero_to_one.
        """
    @property
    def reversed_depth(self) -> bool:
        """Whether the near plane has the highest depth, which suits a float depth buffer.
        Default: false.
        """
    @property
    def infinite_far(self) -> bool:
        """Whether a perspective view goes on past the lens's far plane for ever.
        Default: false.
        """
    @property
    def flip_y(self) -> bool:
        """Whether clip space has Y down, as in Vulkan.
        Default: false.
        """

@final
class YawRule:
    """Locks the yaw while any unit acts, and turns it to an angle that suits the sprites.

    A rule that has seen no turn.
    """
    def __copy__(self) -> Self: ...
    @property
    def scalar(self) -> _Scalar:
        """The number type that this computes in."""
    def __new__(cls, *, scalar: _Scalar = "f32") -> Self: ...
    def apply(self, turn: Turn, tactics: Tactics) -> None:
        """Sets or lifts the camera's yaw lock, and starts alignment when an action starts."""

def half_life_from_rate(rate: float, *, scalar: _Scalar = "f32") -> float:
    """The half-life in seconds of a gap that shrinks by `exp(-rate * seconds)`."""

def half_life_from_fraction(fraction: float, dt: float, *, scalar: _Scalar = "f32") -> float:
    """The half-life in seconds of a `lerp` that closes `fraction` of a gap every `dt` seconds."""

def nearest_readable_yaw(yaw: float, *, scalar: _Scalar = "f32") -> float:
    """The nearest yaw that suits diagonal sprites: 45 + 90n degrees, or 15 to either side of that.

    It is never more than 30 away. Ties go to the even n, and to the diagonal itself.
    """

def sprite_facing(
    facing_yaw: float,
    camera_yaw: float,
    *,
    scalar: _Scalar = "f32",
) -> Literal["front_left", "front_right", "back_left", "back_right"]:
    """The drawing for a character that faces `facing_yaw` under a camera at `camera_yaw`.

    Both are degrees with positive to the left, so equal yaws face away from the viewer.
    """

def sprite_stretch(pitch: float, *, scalar: _Scalar = "f32") -> float:
    """The factor by which to heighten an upright sprite so that this pitch does not squash it."""

def pixels_per_texel(
    view_height: float,
    viewport_height: float,
    texels_per_unit: float,
    *,
    scalar: _Scalar = "f32",
) -> float:
    """The screen pixels that one texel covers, in a view of this height in world units and in pixels."""

def crisp_view_height(
    magnification: int,
    viewport_height: float,
    texels_per_unit: float,
    *,
    scalar: _Scalar = "f32",
) -> float:
    """The view height at which a texel covers `magnification` pixels, or 1/n of one for -n."""

def nearest_crisp_view_height(
    view_height: float,
    viewport_height: float,
    texels_per_unit: float,
    *,
    scalar: _Scalar = "f32",
) -> float:
    """The nearest view height at which pixels per texel is a whole number or the reciprocal of one."""

def ease(
    t: float,
    easing: Literal["sine", "linear", "in", "out"] | None = None,
    *,
    scalar: _Scalar = "f32",
) -> float:
    """How far along a move is after the share `t` of its time. `t` is held to 0..1."""

def fit_rect(
    content: _Numbers,
    view: _Numbers,
    mode: Literal["contain", "cover", "whole_number", "stretch"] | None = None,
    *,
    scalar: _Scalar = "f32",
) -> Fit:
    """The scale and translation that centre `content` in `view`."""

def split_viewport(
    window: _Numbers,
    players: int,
    player: int,
    layout: Literal["side_by_side", "stacked"] | None = None,
    *,
    scalar: _Scalar = "f32",
) -> Rect:
    """The part of a window for `player`, counted from 0, of one to four `players`.

    Of three, the first has a whole half. Parts meet on whole pixels, with no gap or overlap.
    """

def eye_from_view_matrix(matrix: ArrayLike) -> tuple[float, float, float]:
    """The eye of a view matrix that turns and moves but does not scale."""

_RigSettings: TypeAlias = AimSettings | CameraRectSettings | ConfinerSettings | DirectorSettings | FirstPersonSettings | FollowSettings | Follow2dSettings | GroupSettings | LensMotionSettings | LockOnSettings | MapSettings | MultiTargetSettings | OrbitSettings | PixelSnapSettings | RailSettings | RoomsSettings | ShakeSettings | SplitScreenSettings | TacticsSettings
