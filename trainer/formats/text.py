"""Reading a text file in whichever encoding it was saved."""

import codecs
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from trainer.formats.problems import Problem, Unusable

MEGABYTE = 1_000_000
_READ: ContextVar[list[Path]] = ContextVar("files read")
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


@contextmanager
def files_read() -> Iterator[list[Path]]:
    """The text files that are read meanwhile: how a pack's house files are known, however deeply they are named."""
    read: list[Path] = []
    token = _READ.set(read)
    try:
        yield read
    finally:
        _READ.reset(token)


def unicode_encoding(start: bytes) -> str | None:
    """The encoding that a file's first bytes announce. None means UTF-8 or, failing that, Windows-1252."""
    for mark, encoding in _MARKS:
        if start.startswith(mark):
            return encoding
    start = start[:400]
    even, odd = start[0::2].count(0), start[1::2].count(0)
    if max(even, odd) > len(start) / 4:  # UTF-16 without a mark: every other byte of plain letters is zero
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def cannot_read(path: Path, error: OSError | ValueError) -> Unusable:
    if isinstance(error, FileNotFoundError):
        return Unusable(Problem(str(path), 0, "There is no such file.", "Check the name and the folder."))
    reason = error.strerror if isinstance(error, OSError) else str(error)
    return Unusable(Problem(str(path), 0, f"The file cannot be read ({reason}).", "Check that you can open it."))


def read_text(path: Path, limit: int) -> str:
    """The file's text, with every line ending as a newline."""
    _READ.get([]).append(path)
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except (OSError, ValueError) as error:
        raise cannot_read(path, error) from None
    if len(data) > limit:
        raise Unusable(
            Problem(str(path), 0, f"The file is over {limit // MEGABYTE} MB.", "Split it into smaller ones.")
        )
    if data.startswith((b"PK\x03\x04", b"{\\rtf", b"%PDF", b"\xd0\xcf\x11\xe0")):
        raise Unusable(Problem(str(path), 1, "This is a document, not plain text.", "Save it as plain text."))
    announced = unicode_encoding(data)
    for encoding in [announced] if announced else ["utf-8", "cp1252"]:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError as error:
            line = data.count(b"\n", 0, error.start) + 1
        else:
            return text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff").removesuffix("\x1a")
    raise Unusable(Problem(str(path), line, "The file is not text in a known encoding.", "Save it as UTF-8."))
