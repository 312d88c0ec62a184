"""Takes off what launchers, log shippers and loggers put before a line."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cache, lru_cache

from bot.intake.records import Excerpt
from kb.format import Prefix, formats

Fields = dict[str, str]  # by the names of the groups in kb/formats/

_MOST_PREFIXES = 8
_LONGEST_PREFIX = 600  # characters
_LEVEL = r"DEBUG|INFO|NOTICE|WARNING|WARN|ERROR|CRITICAL|FATAL"
# What a logging library puts before a message. It stays in the text that cases match.
# The pre-flight script's WARN is a result, and no level.
_HEADER = re.compile(
    rf"[ |:-]{{0,4}}(?:[\[(](?P<boxed>{_LEVEL})(?:[| ][^\]]{{0,100}})?[\])]"
    rf"|(?P<level>{_LEVEL})\b(?! [a-z0-9-]+ host=)(?::[\w.]{{1,100}}:(?=\S))?"
    r"|[\[(<](?i:(?:global[_ ])?rank)[ :=_]{0,2}(?P<rank>\d{1,6})(?:/\d+)?[\])>]"
    r"|(?i:rank)[ =_]?(?P<bare>\d{1,6})(?=:| \|)"
    r"|\[(?P<number>\d{1,4})\]|\[[\w.:/|-]{1,80}\]"
    rf"|[\w.]{{1,80}}(?= [-|] (?:{_LEVEL})\b))"
)
_HOST = re.compile(r"(?:> )?([A-Za-z0-9][\w.-]{1,62})(?::| +\|)(?: |$)")
_NOT_A_HOST = re.compile(
    r"(?i)python|^lib|\.(py|so|cc|cpp|cu|h|sh)\b|error|warning|^mlx|^\d+$|^traceback$"
    r"|^(epoch|step|iter|fold|f1$)"
)
_FRAME_AFTER_PREFIX = re.compile(r'(.{1,160}?)\s+File "[^"]{1,400}", line \d')


@dataclass(frozen=True)
class PrefixReader:
    """The formats' prefixes, and those that only one file's own lines reveal."""

    hosts: frozenset[str] = frozenset()
    learned: re.Pattern[str] | None = None

    @classmethod
    def for_file(cls, excerpt: Excerpt) -> "PrefixReader":
        hosts = _host_prefixes(excerpt)
        return cls(hosts, _learned_prefix(excerpt, cls(hosts)))

    def take(self, raw: str, position: int, fields: Fields) -> int:
        """Adds what the prefixes at `position` say to `fields`, and returns where they end."""
        learned = self.learned
        for _ in range(_MOST_PREFIXES):
            length, said = _known_prefix(raw[position : position + _LONGEST_PREFIX])
            if length:
                first_time = fields.get("time")
                fields.update(said)
                if first_time:
                    fields["time"] = first_time
                position += length + raw.startswith((" ", "\t"), position + length)
            elif self.hosts and (match := _HOST.match(raw, position)) and match[1] in self.hosts:
                fields["host"], position = match[1], match.end()
            elif learned and (match := learned.match(raw, position)):
                take_header(match[0], fields)
                fields["learned"], position, learned = match[0], match.end(), None
            else:
                break
        return position


def take_header(text: str, fields: Fields) -> str:
    """The text without a logger's header, whose level and rank go into `fields`."""
    position = 0
    for _ in range(_MOST_PREFIXES):
        match = _HEADER.match(text, position)
        if not match:
            break
        position = match.end()
        if level := match["boxed"] or match["level"]:
            fields["level"] = level
        rank = match["rank"] or match["bare"] or (match["number"] if "level" in fields else None)
        if rank:
            fields.setdefault("header_rank", rank)
    return text[position:].lstrip(" |:-") if position else text


@lru_cache(maxsize=4096)  # each line is asked about thrice, and ranks print the same lines
def _known_prefix(text: str) -> tuple[int, Fields]:
    """The length of the one that the text starts with, or 0, and what it says."""
    pattern, by_group = _known_prefixes()
    if not (match := pattern.match(text)):
        return 0, {}
    prefix, groups = by_group[match.lastgroup or ""]
    said = {name: value for name, group in groups if (value := match[group])} | prefix.implies
    return match.end(), said | {"uncaught": "yes"} if prefix.uncaught else said


@cache
def _known_prefixes() -> tuple[re.Pattern[str], dict[str, tuple[Prefix, list[tuple[str, str]]]]]:
    """All as one pattern. Each is a group of its own, whose name goes before its groups' names."""
    parts: list[str] = []
    by_group = {}
    for prefix in (prefix for owner in formats().all for prefix in owner.prefixes):
        for pattern in prefix.match:
            key = f"p{len(parts)}"
            parts.append(f"(?P<{key}>{pattern.replace('(?P<', f'(?P<{key}_')})")
            names = re.findall(r"\(\?P<(\w+)>", pattern)
            by_group[key] = prefix, [(name, f"{key}_{name}") for name in names]
    return re.compile("|".join(parts)), by_group


def _host_prefixes(excerpt: Excerpt) -> frozenset[str]:
    """Names that pdsh, DeepSpeed or Compose put before lines, told from words by their use."""
    counts: Counter[str] = Counter()
    for _, raw in excerpt.lines:
        match = _HOST.match(raw)
        if not match and (length := _known_prefix(raw[:_LONGEST_PREFIX])[0]):
            match = _HOST.match(raw, length + 1)
        if match and not _NOT_A_HOST.search(match[1]):
            sure = raw[match.end() :].lstrip().startswith(("Traceback (most", 'File "', "[rank"))
            counts[match[1]] += 3 * sure + any(map(str.isdigit, match[1]))
    needed = min(3, len(excerpt.lines))
    return frozenset(host for host, count in counts.items() if count >= needed)


def _learned_prefix(excerpt: Excerpt, reader: PrefixReader) -> re.Pattern[str] | None:
    """Whatever else stands before this file's stack frames stands before its other lines too."""
    shapes: Counter[str] = Counter()
    frames = [raw for _, raw in excerpt.lines if raw.count('File "') == 1][:200]
    for raw in frames:
        match = _FRAME_AFTER_PREFIX.match(raw, reader.take(raw, 0, {}))
        if match and (prefix := match[1].strip()):
            shapes[re.sub(r"\d+", r"\\d{1,20}", re.escape(prefix))] += 1
    texts = [raw for _, raw in excerpt.lines if "Traceback (most" in raw][:20]
    common = [
        shape
        for shape, _ in shapes.most_common(4)
        if any(re.search(rf"{shape}\s+Traceback", raw[:400]) for raw in texts)
        or shapes[shape] > len(frames) // 4 + 1
    ]
    return re.compile(f" *(?:{'|'.join(common)})(?: |$)") if common else None
