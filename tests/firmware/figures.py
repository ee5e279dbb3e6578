"""Measures every rig on every chip, and checks the budgets and the link-time proofs.

`tests/run firmware` builds what this reads. With CAMRIG_REGENERATE set, it rewrites the manual.
"""

import os
import re
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from symbols import ALLOCATOR, SOFT_FLOAT, symbols

HERE = Path(__file__).resolve().parent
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
FOLLOW_FLASH, ALL_FLASH, STACK = 12 * 1024, 64 * 1024, 1024
# What misses its budget, with a ceiling that keeps it from growing. The manual says so too.
OVER_BUDGET = {"follow flash": 17 * 1024}


def output(*command: str | Path) -> str:
    return subprocess.check_output(
        command, cwd=HERE, stdin=subprocess.DEVNULL, text=True, timeout=300
    )


LINKER = Path(output("rustc", "--print", "target-libdir").strip()).parent / "bin/rust-lld"
faults: list[str] = []


def require(holds: object, fault: str) -> None:
    if not holds:
        faults.append(fault)


def require_budget(chip: str, what: str, used: int, budget: int) -> None:
    if used > budget:
        line = f"{chip}: {what} is {used} bytes, and its budget is {budget}"
        require(used <= OVER_BUDGET.get(what, budget), line)
        print("Over budget.", line, file=sys.stderr)


@dataclass
class Program:
    """All that some entry points reach in an archive, with nothing else to link against."""

    flash: int
    symbols: list[str]

    @staticmethod
    def link(archive: Path, entries: list[str]) -> "Program":
        with tempfile.TemporaryDirectory() as folder:
            elf = Path(folder, "program")
            roots = [f"--undefined={entry}" for entry in entries]
            command: list[str | Path] = [
                LINKER,
                "-flavor",
                "gnu",
                "--gc-sections",
                "-e",
                entries[0],
                *roots,
                archive,
                "-o",
                elf,
            ]
            if subprocess.run(command, check=False).returncode != 0:
                sys.exit(
                    output(
                        *command, "--unresolved-symbols=ignore-all", "--why-live=*rust_begin_unwind"
                    )
                )
            sections = [line.split() for line in output("size", "-A", elf).splitlines()]
            names = symbols(elf)
        require(set(entries) <= set(names), f"{archive} lacks {set(entries) - set(names)}")
        sizes = (
            int(row[1]) for row in sections if row and re.match(r"\.(text|s?rodata|s?data)", row[0])
        )
        program = Program(sum(sizes), names)
        require(not program.named(ALLOCATOR), f"{archive} has an allocator")
        return program

    def named(self, pattern: re.Pattern[str]) -> list[str]:
        return [symbol for symbol in self.symbols if pattern.search(symbol)]


def prove_exports(target: str) -> int:
    """The library's panic handler calls a function that does not exist, so linking is the proof."""
    header = output("cc", "-E", "-P", "-DCAMRIG_BARE", ROOT / "include/camrig.h")
    exports = re.findall(r"\b(camrig_\w+)\(", header)
    archive = ROOT / "target" / target / "bare/libcamrig_ffi.a"
    built = re.findall(
        r" T (camrig_\w+)", output("nm", "--quiet", "--target=elf32-little", archive)
    )
    require(set(built) == set(exports), f"header and archive differ in {set(built) ^ set(exports)}")
    Program.link(archive, exports)

    # Transforms, cascades and the uniform are f32 by design, and their signatures show it.
    declared = re.findall(r"\b(camrig_fixed_\w+)\((.*?)\);", header, re.S)
    has_floats = re.compile(r"float|Affine|Mat4|Matrices|Cascades|Uniform|Temporal")
    integral = [name for name, params in declared if not has_floats.search(name + params)]
    floats = Program.link(archive, integral).named(SOFT_FLOAT)
    require(not floats, f"{target}: the fixed-point exports link {floats}")
    return len(exports)


def measure(chip: str, target: str) -> list[str]:
    """The chip's table in Markdown."""
    printed = output("cargo", "run", "-q", *SMALL, "--target", target, "--bin", "costs")
    costs = {(rig, scalar): rest for rig, scalar, *rest in map(str.split, printed.splitlines())}
    rigs = list(dict.fromkeys(rig for rig, _ in costs))
    archive = HERE / "target" / target / "small/examples/libentries.a"

    def link(names: list[str], scalar: str) -> int:
        program = Program.link(archive, [f"play_{name}_{scalar}" for name in names])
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
        fixed, f32 = ([link([rig], it), *map(int, costs[rig, it])] for it in SCALARS)
        cells = (f"{first:,} / {second:,}" for first, second in zip(fixed, f32, strict=True))
        table.append(f"| `{rig}` | {' | '.join(cells)} |")
        require_budget(chip, f"{rig} stack", fixed[2], STACK)
        if (chip, rig) == ("Cortex-M0", "follow"):
            require_budget(chip, "follow flash", fixed[0], FOLLOW_FLASH)
    together = [link(rigs, scalar) for scalar in SCALARS]
    if chip == "Cortex-M0":
        require_budget(chip, "all rigs' flash", together[0], ALL_FLASH)
    return [*table, f"| All together | {together[0]:,} / {together[1]:,} | | | |", ""]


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
    if faults:
        sys.exit("\n".join(faults))
    if "CAMRIG_REGENERATE" in os.environ:
        before, _ = MANUAL.read_text().split("### Cortex-M0\n")
        MANUAL.write_text(before + tables)


if __name__ == "__main__":
    main()
