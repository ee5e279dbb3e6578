"""The `camrig` command."""

import os
import sys
from collections.abc import Sequence

from camrig._cli.arguments import parser


def main(arguments: Sequence[str] | None = None) -> int:
    """0 is success, 1 a broken limit and 2 a mistake in the input."""
    options = parser().parse_args(arguments)
    # Plots go to files, so no window is needed.
    os.environ["MPLBACKEND"] = "agg"
    try:
        return int(options.command(options))
    except OSError as error:
        named = f"{error.filename}: {error.strerror}" if error.filename else error
        print(f"camrig: {named}", file=sys.stderr)
    except (ValueError, ModuleNotFoundError) as error:
        print(f"camrig: {error}", file=sys.stderr)
    except KeyboardInterrupt:
        return 130
    return 2
