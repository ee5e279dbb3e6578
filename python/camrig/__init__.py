"""Game cameras with no engine attached.

>>> import camrig
>>> follow = camrig.Follow(arm_length=4.8)
>>> camera = follow.update((0, 0, 0), 1 / 60)
>>> camera.view(1920, 1080).view_projection.shape
(4, 4)

Every rig takes its settings by keyword, and ``scalar="f32"`` or ``"fixed"``.
Bad input raises ``ValueError`` and changes nothing.
"""

from typing import TYPE_CHECKING as _TYPE_CHECKING

from camrig import motions as motions
from camrig._export import export as export
from camrig._measures import Measures as Measures
from camrig._native import *  # noqa: F403
from camrig._run import Run as Run
from camrig._run import load_run as load_run
from camrig._shapes import Box as Box
from camrig._shapes import Capsule as Capsule
from camrig._shapes import Plane as Plane
from camrig._shapes import Sphere as Sphere
from camrig._stages import trace_cameras as trace_cameras
from camrig._trace import Trace as Trace
from camrig._tune import Tuning as Tuning
from camrig._tune import tune as tune

if _TYPE_CHECKING:
    from camrig import plot as plot
else:

    def __getattr__(name: str) -> object:
        # matplotlib is optional, and slow to import.
        if name == "plot":
            from importlib import import_module

            return import_module("camrig.plot")
        raise AttributeError(f"module 'camrig' has no attribute {name!r}")
