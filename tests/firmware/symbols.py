"""What a linked program holds. As a command, it fails on software float or an allocator."""

import re
import subprocess
import sys
from pathlib import Path

# The run-time library's names for float arithmetic: Arm's, then the generic ones.
SOFT_FLOAT = re.compile(r"__aeabi_(c?[fd]|u?[il]2[fd])|^__[a-z]*[sd]f(\d|[sd]i|$)|builtins5float")
ALLOCATOR = re.compile(r"rust_(re|de)?alloc|^_?(malloc|free|sbrk)$")


def symbols(program: Path) -> list[str]:
    listed = subprocess.check_output(["nm", "--defined-only", program], text=True)
    names = [line.split()[-1] for line in listed.splitlines()]
    assert names, f"{program} has no symbols to check"
    return names


if __name__ == "__main__":
    for path in sys.argv[1:]:
        if found := [
            it for it in symbols(Path(path)) if SOFT_FLOAT.search(it) or ALLOCATOR.search(it)
        ]:
            sys.exit(f"{path} links {found}")
