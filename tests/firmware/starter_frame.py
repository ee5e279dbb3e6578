"""Checks the starter's frames. With CAMRIG_REGENERATE set, one becomes the manual's picture."""

import io
import itertools
import math
import os
import re
import sys
from pathlib import Path

from PIL import Image

HERE = Path(__file__).resolve().parent
MAP = re.findall(r'b"([.#]+)"', (HERE / "starter/src/level.rs").read_text())
HERO, ROCK, HILL, SKY = 0, 85, 170, 255
# The starter's game, in pixels and frames. Frames count from 1.
WIDTH, HEIGHT, TILE, FPS, START, SPEED, HALF_HEIGHT = 192, 128, 16, 30, 40, 2.5, 6
JUMP, JUMP_SPEED, GRAVITY, LAST_RUNNING, LAST = 58, 7.5, 0.625, 168, 200
MEADOW_FLOOR, MEADOW_BOTTOM, VALLEY_FLOOR, KICK = 8 * TILE, 10 * TILE, 13 * TILE, 6
HILL_PACE, HILL_SPACING, PEAKS = 0.25, 88, (44, 70, 58)
# camrig's platformer settings, in shares of the view and seconds.
FACING_BIAS, DEAD_ZONE, ANCHOR_ROW, HALF_LIFE = 0.18, 0.05, 0.64, 0.1

film = Path(sys.argv[1]).read_bytes()
FRAMES = [Image.open(io.BytesIO(b"P5" + frame)) for frame in film.split(b"P5")[1:]]
assert len(FRAMES) == LAST, f"there are {len(FRAMES)} frames"


def rounded(value: float) -> int:
    return math.floor(value + 0.5)


def hero_on_screen(frame: int) -> tuple[int, int]:
    box = FRAMES[frame - 1].point(lambda shade: 255 * (shade == HERO)).getbbox()
    assert box, f"the hero is not in frame {frame}"
    return (box[0] + box[2]) // 2, (box[1] + box[3]) // 2


def scroll(frame: int, feet: float) -> tuple[int, int]:
    """The view's top left, from where the hero is. The level and the hills must agree with it."""
    column, row = hero_on_screen(frame)
    left = rounded(START + SPEED * min(frame, LAST_RUNNING)) - column
    top = rounded(feet - HALF_HEIGHT) - row
    shades = FRAMES[frame - 1].tobytes()

    for y, x in itertools.product(range(HEIGHT), range(WIDTH)):
        shade, (across, down) = shades[y * WIDTH + x], (x + left, y + top)
        if shade == HERO or not {across % TILE, down % TILE} & {0, TILE - 1}:
            continue
        if MAP[down // TILE][across // TILE] == "#":
            expected = ROCK
        else:
            across, down = x + rounded(left * HILL_PACE), y + rounded(top * HILL_PACE)
            near = (across // HILL_SPACING, across // HILL_SPACING + 1)
            skyline = min(PEAKS[it % 3] + abs(across - it * HILL_SPACING) for it in near)
            expected = HILL if down >= skyline else SKY
        assert shade == expected, f"frame {frame} has {shade} at {x}, {y}, and not {expected}"
    return left, top


assert scroll(1, MEADOW_FLOOR) == (0, MEADOW_BOTTOM - HEIGHT), "the view starts outside the meadow"

at_rest = WIDTH * (0.5 - FACING_BIAS + DEAD_ZONE)
running = at_rest + SPEED * FPS * HALF_LIFE / math.log(2)
columns = {hero_on_screen(frame)[0] for frame in range(45, 100)}
assert columns == {rounded(running)}, f"a steady runner is on {columns}, not {running}"

for steps in range(1, 25):
    height = JUMP_SPEED * steps - GRAVITY * steps * (steps - 1) / 2
    _, top = scroll(JUMP + steps - 1, MEADOW_FLOOR - height)
    assert top == MEADOW_BOTTOM - HEIGHT, "a jump scrolls the view"

assert all(0 < hero_on_screen(frame)[1] < HEIGHT - HALF_HEIGHT for frame in range(1, LAST))
assert hero_on_screen(LAST) == (rounded(at_rest), rounded(HEIGHT * ANCHOR_ROW))

# Following alone never overshoots, so a view that turns back after the landing is shaking.
tops = [scroll(frame, VALLEY_FLOOR)[1] for frame in [*range(150, 165), LAST]]
recoil = max(earlier - later for earlier, later in itertools.combinations(tops, 2))
assert 2 <= recoil <= 2 * KICK, f"the landing gives the rows {tops}"

if "CAMRIG_REGENERATE" in os.environ:
    large = FRAMES[JUMP + 7].resize((WIDTH * 3, HEIGHT * 3), Image.Resampling.NEAREST)
    large.save(HERE.parents[1] / "docs/images/starter.png", optimize=True)
