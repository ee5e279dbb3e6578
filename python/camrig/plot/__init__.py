"""Pictures of traces, by matplotlib. Install `camrig[plot]`.

Each function returns its figure, and draws on `ax=` if that is given. Where one takes `traces`,
that is a trace or a mapping from labels to traces.
"""

try:
    import matplotlib  # noqa: F401
except ModuleNotFoundError:
    raise ModuleNotFoundError('plots need matplotlib: install "camrig[plot]"') from None

from camrig.plot._above import paths
from camrig.plot._animation import animate
from camrig.plot._curves import curves, scalars
from camrig.plot._screen import screen
from camrig.plot._sheets import compare, overview
from camrig.plot._style import save

__all__ = ["animate", "compare", "curves", "overview", "paths", "save", "scalars", "screen"]
