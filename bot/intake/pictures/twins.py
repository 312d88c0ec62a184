"""A picture gives way to the text of the same error, whose values can go into commands."""

from collections.abc import Sequence

from bot.intake.records import Excerpt
from kb.format import formats
from kb.kinds import Kind

_ALIKE = 92  # percent
_COMPARED = 300  # characters


def without_twins(excerpts: Sequence[Excerpt]) -> list[Excerpt]:
    texts = [each for each in excerpts if not each.is_a_picture]
    return [each for each in excerpts if not (each.is_a_picture and _is_told_by(each, texts))]


def _is_told_by(picture: Excerpt, texts: Sequence[Excerpt]) -> bool:
    lines = [text.strip()[:_COMPARED] for _, text in picture.lines]
    errors = [line for line in lines if Kind.EXCEPTION in formats().kinds_of(line)]
    return all(_is_in(error, texts) for error in errors or lines)


def _is_in(line: str, texts: Sequence[Excerpt]) -> bool:
    from rapidfuzz import fuzz

    return any(
        fuzz.partial_ratio(line, text[: 2 * _COMPARED], score_cutoff=_ALIKE)
        for excerpt in texts
        for _, text in excerpt.lines
        if 100 * len(text) >= _ALIKE * len(line)
    )
