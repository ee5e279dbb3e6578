"""Checks the starter's last frame. With CAMRIG_REGENERATE set, it becomes the manual's picture."""

import math
import os
import sys
from pathlib import Path

from PIL import Image

HERO_SHADE = 255
# The starter's hero and camera, in metres and degrees, and camrig's defaults.
HERO_HEIGHT, PIVOT_HEIGHT, PITCH, ARM, FOV, HALF_LIFE, SPEED = 1.4, 1.4, 22, 4.8, 60, 0.1155, 3


def row_of(height: float, rows: int) -> float:
    """The screen row of a point above the feet of a hero who leads the pivot by the steady lag."""
    ahead, up = SPEED * HALF_LIFE / math.log(2), height - PIVOT_HEIGHT
    sin, cos = math.sin(math.radians(PITCH)), math.cos(math.radians(PITCH))
    slope = (up * cos + ahead * sin) / (ARM + ahead * cos - up * sin)
    return rows / 2 * (1 - slope / math.tan(math.radians(FOV / 2)))


frame = Image.open(sys.argv[1])
hero = frame.point(lambda shade: 255 * (shade == HERO_SHADE)).getbbox()
assert hero, "the hero is not in the frame"
left, top, right, bottom = hero
expected = frame.width / 2, row_of(HERO_HEIGHT, frame.height), row_of(0, frame.height)
found = (left + right) / 2, top, bottom
# The hero's own depth, and the turn at the end, are worth a few pixels.
assert math.dist(found, expected) < 4, f"the hero is at {found}, not {expected}"
assert len(frame.getcolors() or []) == 4, "the floor or the crates are missing"

if "CAMRIG_REGENERATE" in os.environ:
    large = frame.resize((frame.width * 3, frame.height * 3), Image.Resampling.NEAREST)
    large.save(Path(__file__).parents[2] / "docs/images/starter.png", optimize=True)
