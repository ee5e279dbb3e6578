"""Turns the rounds on standard input into a table, and into JSON if asked."""

import argparse
import json
import sys
from collections import defaultdict
from pathlib import Path
from statistics import median
from typing import Any


def summarise(name: str, rounds: list[list[float]]) -> dict[str, Any]:
    has_peer = len(rounds[0]) == 2
    return {
        "name": name,
        "ours": median(times[0] for times in rounds),
        "peer": median(times[1] for times in rounds) if has_peer else None,
        "unit": "instructions" if name.startswith(("m0-", "m4f-")) else "ns",
        "ratio": median(peer / ours for ours, peer in rounds) if has_peer else None,
    }


def main() -> None:
    parser = argparse.ArgumentParser(prog="tests/benchmark")
    parser.add_argument("--json", type=Path, metavar="FILE", help="also write the rows here")
    arguments = parser.parse_args()

    rounds: dict[str, list[list[float]]] = defaultdict(list)
    for line in sys.stdin:
        name, *times = line.split()
        rounds[name].append([float(time) for time in times])
    rows = [summarise(name, times) for name, times in rounds.items()]

    print(f"{'':28}{'ours':>12}{'peer':>10}{'ratio':>8}")
    for row in rows:
        versus = f"{row['peer']:10.1f}{row['ratio']:7.2f}x" if row["peer"] else " " * 18
        print(f"{row['name']:28}{row['ours']:12.1f}{versus}  {row['unit']}")
    if arguments.json:
        arguments.json.write_text(json.dumps(rows, indent=2) + "\n")


if __name__ == "__main__":
    main()
