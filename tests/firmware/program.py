"""A program linked from an archive's entry points alone, and what it holds."""

import re
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from symbols import symbols

HERE = Path(__file__).resolve().parent


def output(*command: str | Path) -> str:
    return subprocess.check_output(
        command, cwd=HERE, stdin=subprocess.DEVNULL, text=True, timeout=300
    )


LINKER = Path(output("rustc", "--print", "target-libdir").strip()).parent / "bin/rust-lld"


@dataclass
class Program:
    flash: int
    symbols: list[str]
    #: The core's files that it has code from, inlined or not. Empty unless asked for.
    sources: set[str]

    @staticmethod
    def link(archive: Path, entries: list[str], find_sources: bool = False) -> "Program":
        with tempfile.TemporaryDirectory() as folder:
            elf = Path(folder, "program")
            roots = [f"--undefined={entry}" for entry in entries]
            options = ["-flavor", "gnu", "--gc-sections", "-e", entries[0], *roots]
            command: list[str | Path] = [LINKER, *options, archive, "-o", elf]
            if subprocess.run(command, check=False).returncode != 0:
                why = ["--unresolved-symbols=ignore-all", "--why-live=*rust_begin_unwind"]
                sys.exit(output(*command, *why))
            sections = re.findall(
                r"^\.(?:text|s?rodata|s?data)\S* +(\d+)", output("size", "-A", elf), re.M
            )
            listing = (
                output("arm-none-eabi-objdump", "-dl", "--inlines", elf) if find_sources else ""
            )
            sources = set(
                re.findall(r"/core/src/(\S+\.rs)", re.sub(r"\S*/library/\S*", "", listing))
            )
            return Program(sum(map(int, sections)), symbols(elf), sources)

    def named(self, pattern: re.Pattern[str]) -> list[str]:
        return [symbol for symbol in self.symbols if pattern.search(symbol)]
