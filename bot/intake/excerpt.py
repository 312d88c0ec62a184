"""One file or paste, of any size, to the cleaned and masked lines that a diagnosis needs."""

import io
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import BinaryIO

from bot.intake.clean import clean_lines
from bot.intake.exports import unwrap_document
from bot.intake.records import Excerpt
from bot.intake.secrets import mask, mask_and_count
from bot.intake.selection import Budget, Piece, select
from bot.intake.stream import NoTextError, text_blocks

_MAX_NAME_CHARS = 300


def read_text(name: str, text: str, site_patterns: tuple[str, ...] = ()) -> Excerpt:
    stream = io.BytesIO(text.encode(errors="replace"))
    return read_stream(name, stream, Budget(site_patterns=site_patterns))


def read_stream(
    name: str, stream: BinaryIO, budget: Budget | None = None, max_bytes: int | None = None
) -> Excerpt:
    """Read plain or gzipped text."""
    name = mask(" ".join(part for _, part in clean_lines(name, 1)))[-_MAX_NAME_CHARS:]
    selection = select(unwrap_document(text_blocks(name, stream, max_bytes)), budget or Budget())
    cleaned: list[tuple[int, str]] = []
    for piece in selection.pieces:
        text = piece.data.decode(errors="ignore")
        if selection.total_lines == 1 and "it/s" not in text:  # lines that end in CR alone
            text = text.replace("\r\n", "\n").replace("\r", "\n")
        cleaned += clean_lines(
            text, cleaned[-1][0] if cleaned and piece.first_line == 1 else piece.first_line
        )
    if not cleaned:
        raise NoTextError(name, empty=True)
    masked, secrets = mask_and_count("\n".join(part for _, part in cleaned))
    lines = tuple(zip((number for number, _ in cleaned), masked.split("\n"), strict=True))
    total = max(selection.total_lines, lines[-1][0])
    return Excerpt(name, lines, total, secrets, selection.thinned, tuple(_gaps(selection.pieces)))


def _gaps(pieces: Sequence[Piece]) -> Iterator[tuple[int, int]]:
    for before, after in pairwise(pieces):
        first = before.first_line + before.data.count(b"\n")
        yield first, max(first, after.first_line - 1)
