"""Checks the starter's last frame. With CAMRIG_REGENERATE set, it becomes the manual's picture."""

import math
import os
import sys
from pathlib import Path

from PIL import Image

HERO_SHADE, HERO_HALF_DEPTH = 255, 0.25
# The starter's hero and camera, in metres and degrees, and camrig's defaults.
HERO_HEIGHT, PIVOT_HEIGHT, PITCH, ARM, FOV, HALF_LIFE, SPEED = 1.4, 1.4, 22, 4.8, 60, 0.1155, 3


def row_of(height: float, forward: float, rows: int) -> float:
    """The screen row of a point up and forward from the feet, which lead by the steady lag."""
    ahead, up = SPEED * HALF_LIFE / math.log(2) + forward, height - PIVOT_HEIGHT
    sin, cos = math.sin(math.radians(PITCH)), math.cos(math.radians(PITCH))
    slope = (up * cos + ahead * sin) / (ARM + ahead * cos - up * sin)
    return rows / 2 * (1 - slope / math.tan(math.radians(FOV / 2)))


frame = Image.open(sys.argv[1])
hero = frame.point(lambda shade: 255 * (shade == HERO_SHADE)).getbbox()
assert hero, "the hero is not in the frame"
left, top, right, bottom = hero
far_top = row_of(HERO_HEIGHT, HERO_HALF_DEPTH, frame.height)
expected = frame.width / 2, far_top, row_of(0, -HERO_HALF_DEPTH, frame.height)
found = (left + right) / 2, top, bottom
# Rounding to whole pixels, and the turn at the end, are worth about one each way.
assert math.dist(found, expected) < 3, f"the hero is at {found}, not {expected}"
assert len(frame.getcolors() or []) == 4, "the floor or the crates are missing"

if "CAMRIG_REGENERATE" in os.environ:
    large = frame.resize((frame.width * 3, frame.height * 3), Image.Resampling.NEAREST)
    large.save(Path(__file__).resolve().parents[2] / "docs/images/starter.png", optimize=True)
