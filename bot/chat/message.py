"""What a few typed sentences mention: groups of words, causes, and facts about the setup."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from indexer.words import terms
from kb.chat import SetupRule, Subject, setup_rules, subjects, word_groups

_APOSTROPHES = re.compile("['’‘`´]")
_CLAUSE_END = re.compile(r"(?<=[,.;:!?]) |(?<=[,。;!?、])(?=[^\x00-\x7f])| (?=but |so )")
_REACH_OF_A_NEGATION = 4  # words
_STEM = 5  # letters


@dataclass(frozen=True)
class Stated:
    """A fact about the setup."""

    fact: str
    value: str
    said: str  # in our words


@dataclass(frozen=True)
class Message:
    text: str  # masked

    @cached_property
    def plain(self) -> str:
        """The form that the patterns of kb/chat are written for."""
        text = _APOSTROPHES.sub("", unicodedata.normalize("NFKC", _APOSTROPHES.sub("", self.text)))
        return " ".join(text.strip().lower().replace("\n", ". ").split())

    @cached_property
    def groups(self) -> tuple[tuple[int, str], ...]:
        """Where each group of words occurs, in order."""
        found = (
            (match.start(), name)
            for name, words in word_groups().items()
            for match in words.finditer(self.plain)
        )
        return tuple(sorted(found))

    def has(self, *groups: str) -> bool:
        """Whether it has a word of any of these groups of kb/chat/words.yaml."""
        return any(name in groups for _, name in self.groups)

    @cached_property
    def clauses(self) -> tuple["Message", ...]:
        return tuple(map(Message, _CLAUSE_END.split(self.plain)))

    @cached_property
    def subjects(self) -> tuple[Subject, ...]:
        """The causes that it names, in the order of its words."""
        rest, found = self.plain, []
        for subject in subjects():
            if match := subject.words.search(rest):
                found.append((match.start(), subject))
                rest = subject.words.sub(lambda words: " " * len(words[0]), rest)
        return tuple(subject for _, subject in sorted(found, key=lambda pair: pair[0]))

    @cached_property
    def setup(self) -> tuple[Stated, ...]:
        stated = [each for rule in setup_rules() for each in self._stated(rule)]
        # "Not Docker but Kubernetes": what is so counts before what is not.
        stated.sort(key=lambda each: each.value == "none")
        return tuple({each.fact: each for each in reversed(stated)}.values())[::-1]

    @cached_property
    def stems(self) -> frozenset[str]:
        return frozenset(word[:_STEM] for word in terms(_APOSTROPHES.sub("", self.text)))

    @cached_property
    def particulars(self) -> "Message":
        """Without the words that fit any failed job."""
        return Message(word_groups()["any-job"].sub("", self.plain))

    def shares(self, text: str) -> int:
        """How many of its telling words that text has too."""
        return len(self.stems & Message(text).stems)

    def _stated(self, rule: SetupRule) -> Iterator[Stated]:
        for clause in self.clauses:
            match = rule.words.search(clause.plain)
            is_supposed = clause.has("hypothetical") and not clause.has("already")
            if not match or (rule.setting and is_supposed) or clause.has("plans"):
                continue
            before = clause.plain[: match.start()].split()[-_REACH_OF_A_NEGATION:]
            if not Message(" ".join(before)).has("not"):
                value = rule.value or str(int(re.findall(r"\d+", match[0])[-1]))
                yield Stated(rule.fact, value, rule.said.format(value))
            elif rule.otherwise:
                yield Stated(rule.fact, rule.otherwise, rule.said.replace("runs", "does not run"))
