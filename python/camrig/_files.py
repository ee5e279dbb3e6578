"""Writing a file whole or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeAlias

AnyPath: TypeAlias = str | os.PathLike[str]


def check_writable(path: AnyPath) -> None:
    """Refuses now what would otherwise fail after the work."""
    if Path(path).is_dir():
        raise IsADirectoryError(f"{path} is a folder: give a file's name")
    if not Path(path).parent.is_dir():
        raise FileNotFoundError(f"{path}: there is no folder {Path(path).parent}")


@contextmanager
def replacing(path: AnyPath) -> Iterator[Path]:
    """A draft with the same suffix, which takes the place of `path` if all goes well."""
    check_writable(path)
    final = Path(path).resolve()
    if final.exists() and not final.is_file():
        raise OSError(f"{path} is not an ordinary file")
    draft = final.with_name(f".camrig-{os.urandom(6).hex()}{Path(path).suffix}")
    try:
        yield draft
        draft.replace(final)
    except OSError as error:
        raise type(error)(f"{path}: {error.strerror or error}") from error
    finally:
        draft.unlink(missing_ok=True)
