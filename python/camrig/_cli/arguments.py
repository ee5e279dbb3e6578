"""The commands' options."""

import re
import tomllib
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from typing import Any

from camrig import motions
from camrig._cli import commands
from camrig._columns import rig_classes
from camrig._measures import MEASURES

_PRESET = f"a preset's file, or a rig with its defaults: {', '.join(rig_classes())}"
_RUN = f"a run's CSV file, or a ready-made motion: {', '.join(motions.ALL)}"


def _shaped(form: str, pattern: str, convert: Callable[..., Any]) -> Callable[[str], Any]:
    def parse(text: str) -> Any:
        try:
            if match := re.fullmatch(pattern, text.strip()):
                return convert(*match.groups())
        except ValueError:
            pass
        raise ArgumentTypeError(f"expected {form}, not {text!r}")

    return parse


def _value(text: str) -> Any:
    """A value as a preset has it. The brackets of a list and the quotes of a word are optional."""
    if re.fullmatch(r"[a-z_]+", text) and text not in ("true", "false"):
        return None if text == "unset" else text
    items = tomllib.loads(f"items = [{text}]")["items"]
    return items[0] if len(items) == 1 else items


_assignment = _shaped(
    "NAME=VALUE, such as offset=0,1.5,0", r"(\w+)\s*=\s*(.+)", lambda key, it: (key, _value(it))
)
_limit = _shaped(
    "MEASURE=MOST, such as lag=0.3", r"(\w+)\s*(?:<=|<|=)(.+)", lambda key, it: (key, float(it))
)
_range = _shaped(
    "SETTING or SETTING=LOW:HIGH, such as half_life=0:0.5",
    r"([\w.]+)(?:=(.+?)(?::|\.\.)(.+))?",
    lambda key, low, high: (key, low and (float(low), float(high))),
)
_size = _shaped("WxH, such as 1280x720", r"(\d+)[xX](\d+)", lambda *sides: tuple(map(float, sides)))
_points = _shaped("points, such as [0,2,9],[9,2,9]", r"(\[.+\])", _value)


def _repeated(command: ArgumentParser, flag: str, metavar: str, text: str, **more: Any) -> None:
    command.add_argument(
        flag, action="append", default=[], metavar=metavar, help=f"{text}; may be repeated", **more
    )


def _add_scene(command: ArgumentParser) -> None:
    add = command.add_argument
    add("--level", metavar="FILE", help="a glTF level to collide with")
    add("--viewport", type=_size, metavar="WxH", help="by default the run's, or else 1920x1080")
    add("--fps", type=float, default=60, help="a motion's frames a second (60)")
    add("--unevenness", type=float, default=0, metavar="SHARE", help="of its frame times, 0 to 1")
    add("--rail", type=_points, metavar="POINTS", help="a rail's points: [0,2,9],[9,2,9]")
    _repeated(command, "--input", "NAME=VALUE", "a steady input: eye=0,2,9", type=_assignment)


def parser() -> ArgumentParser:
    top = ArgumentParser(prog="camrig", description="Simulate, measure and tune a game camera.")
    choices = top.add_subparsers(required=True, metavar="COMMAND")

    def add_command(run: Callable[..., int], **preset: Any) -> ArgumentParser:
        command = choices.add_parser(run.__name__, help=run.__doc__, description=run.__doc__)
        command.set_defaults(command=run)
        command.add_argument("preset", metavar="PRESET", help=_PRESET, **preset)
        _repeated(command, "--set", "NAME=VALUE", "change a setting", type=_assignment)
        command.add_argument("--scalar", choices=["f32", "fixed"], default="f32")
        return command

    simulate = add_command(commands.simulate, nargs="?")
    compare = add_command(commands.compare, nargs="+")
    check, tune = add_command(commands.check), add_command(commands.tune)
    for command in (simulate, compare):
        command.add_argument("--run", help=_RUN)
        command.add_argument("--plot", metavar="FILE", help="save a picture: .png, .svg or .pdf")
    simulate.add_argument("--gif", metavar="FILE", help="save an animation")
    simulate.add_argument("-o", "--output", metavar="FILE", help="save the trace as CSV")
    for command in (check, tune):
        _repeated(command, "--run", "RUN", _RUN, required=True)
        text = f"the most that a measure may be: {', '.join(MEASURES)}"
        _repeated(command, "--limit", "MEASURE=MOST", text, type=_limit, required=command is check)
    _repeated(tune, "--vary", "SETTING[=LOW:HIGH]", "what may change", type=_range, required=True)
    tune.add_argument("--minimize", metavar="MEASURE", help="the measure to make least")
    tune.add_argument("--seed", type=int, default=0, help="of the search (0)")
    tune.add_argument("--generations", type=int, default=30, help="of the search, at most (30)")
    tune.add_argument(
        "-o", "--output", metavar="FILE", help="save the preset, if the goals are met"
    )
    for command in (simulate, compare, check, tune):
        _add_scene(command)

    export = add_command(commands.export)
    export.add_argument("--language", choices=["c", "rust"], help="rust for a .rs file, or else c")
    export.add_argument("--name", default="camera", help="gives NAME_settings (camera)")
    export.add_argument("-o", "--output", metavar="FILE", help="by default, standard output")
    return top
