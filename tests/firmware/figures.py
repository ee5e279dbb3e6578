"""Measures every rig on every chip, and checks the budgets and the link-time proofs.

`tests/run firmware` builds what this reads. With CAMRIG_REGENERATE set, it rewrites the manual.
"""

import os
import re
import sys
from pathlib import Path

from program import HERE, Program, output
from symbols import ALLOCATOR, SOFT_FLOAT

ROOT = HERE.parents[1]
MANUAL = ROOT / "docs/microcontrollers.md"
CHIPS = {
    "Cortex-M0": "thumbv6m-none-eabi",
    "Cortex-M4F": "thumbv7em-none-eabihf",
    "RV32IMAC": "riscv32imac-unknown-none-elf",
}
SMALL = ("--locked", "--profile", "small", "--features", "small")
SCALARS = ("fixed", "f32")
# The budgets in fixed point, in bytes.
FOLLOW_FLASH, PLATFORMER_FLASH, ALL_FLASH, STACK = 12 * 1024, 8 * 1024, 64 * 1024, 1024
# The budgets of the frames that are built for speed, in instructions.
INSTRUCTIONS = {"m0-frame": 1430, "m0-2d-frame": 1500, "m4f-frame": 480}
SOURCES_3D = re.compile(
    r"collide/|math/(rotation|matrix)|settings/space|view/(?!camera2d|viewport)",
)

faults: list[str] = []


def require(holds: object, fault: str) -> None:
    if not holds:
        faults.append(fault)


def require_budget(what: str, used: int, budget: int) -> None:
    require(used <= budget, f"{what} is {used}, and its budget is {budget}")


def link(archive: Path, entries: list[str], find_sources: bool = False) -> Program:
    program = Program.link(archive, entries, find_sources)
    missing = set(entries) - set(program.symbols)
    require(not missing, f"{archive} lacks {missing}")
    require(not program.named(ALLOCATOR), f"{archive} has an allocator")
    return program


def rigs_archive(target: str) -> Path:
    return HERE / "target" / target / "small/examples/libentries.a"


def prove_exports(target: str) -> int:
    """The library's panic handler calls a function that does not exist, so linking is the proof."""
    header = output("cc", "-E", "-P", "-DCAMRIG_BARE", ROOT / "include/camrig.h")
    exports = re.findall(r"\b(camrig_\w+)\(", header)
    archive = ROOT / "target" / target / "bare/libcamrig_ffi.a"
    built = re.findall(
        r" T (camrig_\w+)", output("nm", "--quiet", "--target=elf32-little", archive)
    )
    require(set(built) == set(exports), f"header and archive differ in {set(built) ^ set(exports)}")
    link(archive, exports)

    # Transforms, cascades and the uniform are f32 by design, and their signatures show it.
    declared = re.findall(r"\b(camrig_fixed_\w+)\((.*?)\);", header, re.S)
    has_floats = re.compile(r"float|Affine|Mat4|Matrices|Cascades|Uniform|Temporal")
    integral = [name for name, params in declared if not has_floats.search(name + params)]
    floats = link(archive, integral).named(SOFT_FLOAT)
    require(not floats, f"{target}: the fixed-point exports link {floats}")
    return len(exports)


def measure(chip: str, target: str) -> list[str]:
    """The chip's table in Markdown."""
    printed = output("cargo", "run", "-q", *SMALL, "--target", target, "--bin", "costs")
    costs = {(rig, scalar): rest for rig, scalar, *rest in map(str.split, printed.splitlines())}
    rigs = list(dict.fromkeys(rig for rig, _ in costs))

    def flash(names: list[str], scalar: str) -> int:
        program = link(rigs_archive(target), [f"play_{name}_{scalar}" for name in names])
        floats = program.named(SOFT_FLOAT)
        if scalar == "fixed":
            require(not floats, f"{chip}: fixed-point {names} links {floats}")
        elif not target.endswith("hf"):
            require(floats, f"{chip}: the search for software float finds none in f32 {names}")
        return program.flash

    table = [
        f"### {chip}",
        "",
        "| Rig | Flash | State | Stack | Instructions |",
        "|---|--:|--:|--:|--:|",
    ]
    for rig in rigs:
        fixed, f32 = ([flash([rig], it), *map(int, costs[rig, it])] for it in SCALARS)
        cells = (f"{first:,} / {second:,}" for first, second in zip(fixed, f32, strict=True))
        table.append(f"| `{rig}` | {' | '.join(cells)} |")
        require_budget(f"{chip}: {rig} stack", fixed[2], STACK)
        if (chip, rig) == ("Cortex-M0", "follow"):
            require_budget(f"{chip}: follow flash", fixed[0], FOLLOW_FLASH)
    together = [flash(rigs, scalar) for scalar in SCALARS]
    if chip == "Cortex-M0":
        require_budget(f"{chip}: all rigs' flash", together[0], ALL_FLASH)
    return [*table, f"| All together | {together[0]:,} / {together[1]:,} | | | |", ""]


def prove_platformer() -> None:
    """Its flash, and that it holds no 3D code where a 3D rig does."""
    archive = rigs_archive(CHIPS["Cortex-M0"])
    flat, deep = (link(archive, [f"play_{rig}_fixed"], True) for rig in ("platformer", "follow"))
    require_budget("the platformer's flash", flat.flash, PLATFORMER_FLASH)
    found = sorted(filter(SOURCES_3D.match, flat.sources))
    require(not found, f"the platformer links code from {found}")
    require(any(map(SOURCES_3D.match, deep.sources)), "the search for 3D code finds none in follow")


def hold_instructions() -> None:
    command = [
        "cargo",
        "run",
        "-q",
        "--locked",
        "--release",
        "--features",
        "peers",
        "--bin",
        "frame",
    ]
    printed = "".join(output(*command, "--target", CHIPS[it]) for it in ("Cortex-M0", "Cortex-M4F"))
    print(printed)
    counts = {name: int(ours) for name, ours, *_ in map(str.split, printed.splitlines())}
    for name, budget in INSTRUCTIONS.items():
        require_budget(f"{name}'s count of instructions", counts[name], budget)


def require_a_row_for_each_rig() -> None:
    core = "".join(path.read_text() for path in (ROOT / "core/src").rglob("*.rs"))
    rigs, table = re.findall(r"Rig<S> for (\w+)", core), (HERE / "src/rigs.rs").read_text()
    require(rigs, "found no rig in the core")
    for rig in rigs:
        require(
            re.search(rf"\b{rig}<", table), f"add a row for {rig} to tests/firmware/src/rigs.rs"
        )


def main() -> None:
    require_a_row_for_each_rig()
    tables = "\n".join(line for chip in CHIPS.items() for line in measure(*chip))
    print(tables)
    for chip, target in CHIPS.items():
        print(f"{chip}: all {prove_exports(target)} exports link with no panic handler")
    prove_platformer()
    hold_instructions()
    if faults:
        sys.exit("\n".join(faults))
    if "CAMRIG_REGENERATE" in os.environ:
        before, _ = MANUAL.read_text().split("### Cortex-M0\n")
        MANUAL.write_text(before + tables)


if __name__ == "__main__":
    main()
