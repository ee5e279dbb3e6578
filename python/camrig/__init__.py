"""Game cameras with no engine attached.

>>> import camrig
>>> follow = camrig.Follow(arm_length=4.8)
>>> camera = follow.update((0, 0, 0), 1 / 60)
>>> camera.view(1920, 1080).view_projection.shape
(4, 4)

Every rig takes its settings by keyword, and ``scalar="f32"`` or ``"fixed"``.
Bad input raises ``ValueError`` and changes nothing.
"""

from camrig._native import *  # noqa: F403
from camrig._shapes import Box as Box
from camrig._shapes import Capsule as Capsule
from camrig._shapes import Plane as Plane
from camrig._shapes import Sphere as Sphere
