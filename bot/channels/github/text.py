"""What people write in issues, as the text of a report. Lines are blanked, to keep numbers."""

import re
from collections.abc import Collection, Iterable, Iterator
from enum import Enum, auto

_FENCE = re.compile(r"[ \t]*(`{3,}(?=[^`]*$)|~{3,})(.*)")
_SCAFFOLDING = re.compile(r"_No response_|[-*] \[[ xX]\] .*")
_LABEL = re.compile(r"### (?!.*(?:Error|Exception|Warning):).{1,200}")
_MENTION = re.compile(r"(?:^|\s)@(?!record\b|firstfault\b)[A-Za-z0-9]")
_HIDDEN_OR_PICTURE = re.compile(
    r"(?s)<!--.*?(?:-->|\Z)|!\[[^\[\]\n]{0,300}\]\([^()\s]{0,500}\)|<img\s[^<>]{0,1000}>"
)
# As GitHub writes a pasted picture. A video has the same kind of address, but stands bare.
_PICTURE = re.compile(
    r"""(?:!\[[^\[\]\n]{0,300}\]\(|<img\s[^<>]{0,500}?src=["'])"""
    r"(?P<url>https?://[\w.:-]{1,260}/"
    r"(?:(?:user-attachments|[\w.-]{1,100}/[\w.-]{1,100})/assets/[\w/-]{1,100}"
    r"|\d{1,20}/[\w-]{1,100}\.(?:png|jpe?g)))",
    re.IGNORECASE | re.ASCII,
)
_COMMAND = re.compile(r"(?i) {0,3}/firstfault(?![\w/-])(?!\.\w)[ \t:,]*(stop\b)?")


class Command(Enum):
    ASK = auto()
    STOP = auto()


def split_lines(text: str) -> list[str]:
    return text.replace("\r\n", "\n").split("\n")


def mark_fenced(lines: Iterable[str]) -> Iterator[tuple[str, bool]]:
    """Each line, and whether it belongs to a fenced block."""
    opened = ""
    for line in lines:
        fence = _FENCE.match(line)
        yield line, bool(opened or fence)
        if fence and not opened:
            opened = fence[1]
        elif fence and fence[1].startswith(opened) and not fence[2].strip():
            opened = ""


def issue_text(title: str, body: str) -> str:
    """Title, blank line and body, without an issue form's labels or a template's hints."""
    lines = split_lines(body)
    last_closer = max((n for n, line in enumerate(lines) if "-->" in line), default=-1)
    kept, in_hint = [], False
    for n, (line, fenced) in enumerate(mark_fenced(lines)):
        if in_hint or (not fenced and n <= last_closer and line.lstrip().startswith("<!--")):
            _, closer, line = line.partition("-->")
            in_hint = not closer
        elif not fenced:
            alone = not "".join(lines[max(0, n - 1) : n] + lines[n + 1 : n + 2]).strip()
            if _SCAFFOLDING.fullmatch(line.rstrip()) or (alone and _LABEL.fullmatch(line)):
                line = ""
        kept.append(line)
    return "\n".join([title, "", *kept])


def command_in(body: str) -> Command | None:
    """A command starts a line, outside code and quotes."""
    for line, fenced in mark_fenced(split_lines(body)):
        if not fenced and (command := _COMMAND.match(line)):
            return Command.STOP if command[1] else Command.ASK
    return None


def reply_text(body: str, our_comments: Collection[str]) -> str:
    """A comment without its command, and without its quotes of us, which are no evidence."""
    ours = {line.strip() for comment in our_comments for line in split_lines(comment)} | {""}
    kept = []
    for line, fenced in mark_fenced(split_lines(body)):
        if not fenced and (command := _COMMAND.match(line)):
            line = line[command.end() :]
        elif not fenced and line.startswith(">") and line.lstrip("> ").strip() in ours:
            line = ""
        kept.append(line)
    return "\n".join(kept)


def own_words(body: str) -> str:
    """A comment without what it quotes, its pictures and what Markdown hides."""
    lines = mark_fenced(split_lines(_HIDDEN_OR_PICTURE.sub("", body)))
    return "\n".join(line for line, fenced in lines if fenced or not line.startswith(">")).strip()


def mentions_in(body: str) -> set[str]:
    return {login.casefold() for login in re.findall(r"(?<![\w/])@([\w-]+)", own_words(body))}


def has_code(text: str) -> bool:
    return any(fenced for _, fenced in mark_fenced(split_lines(text)))


def mentions_someone(text: str) -> bool:
    lines = (line for line, fenced in mark_fenced(split_lines(text)) if not fenced)
    return any(map(_MENTION.search, lines))


def pictures_in(text: str) -> list[str]:
    """Their addresses."""
    return [picture["url"] for picture in _PICTURE.finditer(text)]
