"""Loads the pre-flight checks and their shared shell code. docs/checks.md gives the format."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from types import MappingProxyType

from kb import site
from kb.problems import Problem

FOLDER = Path(__file__).parent / "checks"

_REQUIRED = {"title", "cause", "proves", "keys", "rule"}
_OPTIONAL = {"on-request", "anywhere", "needs", "aims", "rival-of", "refutes", "passed", "windows"}
_YES_OR_NO = ("proves", "on-request", "anywhere")
_FIELD = re.compile(r"^# ([a-z-]+): (.*(?:\n#   .*)*)", re.MULTILINE)


@dataclass(frozen=True)
class Aim:
    """An option of the script, and the names of the cases' values that can fill it, best first."""

    option: str
    values: tuple[str, ...]


@dataclass(frozen=True)
class Check:
    id: str
    title: str
    cause: str  # what a FAIL points to when there is no log
    proves: bool  # a FAIL makes that fault practically certain, and is not only a risky setting
    on_request: bool
    windows: str | None  # the same check as steps in words
    body: str  # shell code that defines `function`
    keys: tuple[str, ...] = ()
    rule: str = ""  # the thresholds and their reasons
    anywhere: bool = False  # it asks the scheduler, so any node gives the same result
    needs: tuple[Aim, ...] = ()  # without these, asking a user to run it is pointless
    aims: tuple[Aim, ...] = ()  # these only sharpen it
    rival_of: tuple[str, ...] = ()  # other causes whose messages this check's fault gives too
    # What a PASS must show to rule the cause out, as key=value. None: no PASS does.
    refutes: tuple[str, ...] | None = None
    passed: str | None = None  # what to do next when it passes, and the log still shows its cause

    @property
    def function(self) -> str:
        return "check_" + self.id.replace("-", "_")


def parse_check(check_id: str, text: str) -> Check:
    """A header of `# name: value` comments, an empty line, then the shell code."""
    header, _, body = text.partition("\n\n")
    fields = {name: value.replace("\n#   ", " ") for name, value in _FIELD.findall(header)}
    if wrong := (_REQUIRED - fields.keys()) | (fields.keys() - _REQUIRED - _OPTIONAL):
        raise ValueError(f"{check_id}.sh: missing or unknown field: {', '.join(sorted(wrong))}")
    if wrong := {name for name in _YES_OR_NO if fields.get(name, "no") not in ("yes", "no")}:
        raise ValueError(f"{check_id}.sh: must be yes or no: {', '.join(sorted(wrong))}")
    check = Check(
        id=check_id,
        title=fields["title"],
        cause=fields["cause"],
        proves=fields["proves"] == "yes",
        on_request=fields.get("on-request") == "yes",
        windows=fields.get("windows"),
        body=body.strip(),
        keys=tuple(fields["keys"].split()),
        rule=fields["rule"],
        anywhere=fields.get("anywhere") == "yes",
        needs=_aims(fields.get("needs", "")),
        aims=_aims(fields.get("aims", "")),
        rival_of=tuple(fields.get("rival-of", "").split()),
        refutes=_refutes(fields.get("refutes", "no")),
        passed=fields.get("passed"),
    )
    if f"{check.function}() {{" not in body:
        raise ValueError(f"{check_id}.sh: does not define {check.function}()")
    return check


def _aims(field: str) -> tuple[Aim, ...]:
    """From `--option VALUE OTHER_VALUE, --option VALUE`."""
    parts = (part.split() for part in field.split(",") if part)
    return tuple(Aim(option, tuple(values)) for option, *values in parts)


def _refutes(field: str) -> tuple[str, ...] | None:
    return None if field == "no" else () if field == "yes" else tuple(field.split())


@cache
def load_checks() -> Mapping[str, Check]:
    """Every check by id: the built-in ones, and the site's sound ones."""
    built_in = {name: parse_check(name, text) for name, text in _read(FOLDER).items()}
    return MappingProxyType(built_in | read_site_checks(site.folder())[0])


def read_site_checks(folder: Path | None) -> tuple[dict[str, Check], list[Problem]]:
    checks, problems = {}, []
    for path in site.files(folder, site.CHECKS):
        name = path.name[: -len(site.CHECKS)]
        try:
            if not re.fullmatch(r"[a-z][a-z0-9]*(-[a-z0-9]+)*", name):
                raise ValueError("name it with lower-case words joined by hyphens")
            checks[name] = parse_check(name, path.read_text("utf-8-sig").strip())
        except (OSError, ValueError) as error:
            problems.append(Problem(str(path), 1, str(error).removeprefix(f"{name}.sh: ")))
    return checks, problems


@cache
def load_library() -> Mapping[str, str]:
    """The shell code that checks share, by the name of the function or variable they use."""
    return MappingProxyType(_read(FOLDER / "lib"))


def _read(folder: Path) -> dict[str, str]:
    paths = sorted(folder.glob("*.sh"), key=lambda path: path.stem)
    return {path.stem: path.read_text(encoding="utf-8").strip() for path in paths}
