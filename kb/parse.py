"""One case file's text to a `Case`, with every mistake reported by file and line."""

import difflib
from collections.abc import Iterable, Sequence
from typing import TypeVar

import yaml
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from kb.problems import MAX_CASE_BYTES, CaseError, Problem
from kb.schema import Case, CaseFix, Clue, ExpectedReply, Record, Signature, Source, Value

MAX_NESTING = 20
_Record = TypeVar("_Record", bound=Record)
_SHAPES = (Case, CaseFix, Clue, ExpectedReply, Signature, Source, Value)
_KEYS = sorted({name.rstrip("_") for shape in _SHAPES for name in shape.model_fields})


def parse_case(name: str, content: bytes, check_ids: Sequence[str] | None = None) -> Case:
    """Read one case, or raise CaseError. `check_ids` are the checks that it may name."""
    data, root = read_yaml(name, content)
    if not isinstance(data, dict):
        raise CaseError([Problem(name, 1, "expected one case, with keys such as `id` and `cause`")])
    case = _validated(Case, name, data, root)
    unknown = [
        Problem(name, line_of(root, ("checks", n)), f"no check `{check}`{_hint(check, check_ids)}")
        for n, check in enumerate(case.checks)
        if check_ids is not None and check not in check_ids
    ]
    if unknown:
        raise CaseError(unknown)
    return case


def parse_record(shape: type[_Record], name: str, content: bytes) -> _Record:
    return _validated(shape, name, *read_yaml(name, content))


def _validated(shape: type[_Record], name: str, data: object, root: yaml.Node | None) -> _Record:
    try:
        return shape.model_validate(data)
    except ValidationError as invalid:
        raise CaseError(
            Problem(name, line_of(root, error["loc"]), _describe(error))
            for error in invalid.errors()
            if not (error["type"] == "too_short" and error["input"])  # echo of an item's error
        ) from None


def read_yaml(name: str, content: bytes) -> tuple[object, yaml.Node | None]:
    """Untrusted YAML as data and as nodes (which know their lines), or CaseError."""
    if len(content) > MAX_CASE_BYTES:
        raise CaseError([Problem(name, 1, f"the file is over {MAX_CASE_BYTES // 1024} KiB")])
    try:
        _refuse_bombs(name, content)
        loader = yaml.CSafeLoader(content)
        root = loader.get_single_node()
        if root is None:
            return None, None
        _refuse_repeated_keys(name, root)
        return loader.construct_document(root), root
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        detail = " ".join(filter(None, [error.context, error.problem]))
        hint = _likely_slip(content.splitlines()[max(0, line - 2) : line])
        raise CaseError([Problem(name, line, f"not valid YAML: {detail} ({hint})")]) from None
    except yaml.reader.ReaderError as error:
        line = content.count(b"\n", 0, error.position) + 1
        raise CaseError([Problem(name, line, f"{error.reason}; save it as UTF-8 text")]) from None
    except CaseError:
        raise
    except ValueError as error:  # a value that looks like a date or a number, and is none
        raise CaseError([Problem(name, 1, f"not valid YAML: {error}")]) from None


def line_of(node: yaml.Node | None, path: Iterable[str | int]) -> int:
    """The line of the deepest part of `path` that the document has."""
    line = node.start_mark.line if node else 0
    for step in path:
        if isinstance(node, yaml.MappingNode):
            entry = next((pair for pair in node.value if pair[0].value == step), None)
            if entry is None:
                break
            line, node = entry[0].start_mark.line, entry[1]
        elif isinstance(node, yaml.SequenceNode) and isinstance(step, int):
            node = node.value[step]
            line = node.start_mark.line
    return line + 1


def _likely_slip(lines: Sequence[bytes]) -> str:
    """What to change in the lines at a syntax error, since some slips cannot be seen."""
    if any("\N{NO-BREAK SPACE}".encode() in line for line in lines):
        return "replace the no-break spaces, which come with text copied from a web page"
    if any(line.startswith(b"```") for line in lines):
        return "remove the Markdown fence"
    return "indent with spaces, and put patterns and text with a colon in 'single quotes'"


def _refuse_bombs(name: str, content: bytes) -> None:
    depth = 0
    for event in yaml.parse(content, yaml.CSafeLoader):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if isinstance(event, yaml.AliasEvent):
            message = "YAML aliases (*name) are not allowed; quote text that starts with *"
        elif depth > MAX_NESTING:
            message = f"nested more than {MAX_NESTING} levels deep"
        else:
            continue
        line = event.start_mark.line + 1 if event.start_mark else 1
        raise CaseError([Problem(name, line, message)])


def _refuse_repeated_keys(name: str, node: yaml.Node) -> None:
    if isinstance(node, yaml.SequenceNode):
        for item in node.value:
            _refuse_repeated_keys(name, item)
    elif isinstance(node, yaml.MappingNode):
        seen = set()
        for key, value in node.value:
            if str(key.value) in seen:
                message = f"`{key.value}` is given twice, and the first would be lost"
                raise CaseError([Problem(name, key.start_mark.line + 1, message)])
            seen.add(str(key.value))
            _refuse_repeated_keys(name, value)


def _describe(error: ErrorDetails) -> str:
    field = ".".join(str(step) for step in error["loc"] if isinstance(step, str))
    match error["type"]:
        case "extra_forbidden":
            return f"unknown key `{field}`{_hint(str(error['loc'][-1]), _KEYS)}"
        case "missing":
            return f"`{field}` is missing"
        case "tuple_type":
            return f"`{field}` should be a list, each item after a dash"
        case "string_type" if isinstance(error["input"], dict):
            return f"`{field}`: text with a colon needs 'single quotes'"
    return f"`{field or 'case'}`: {error['msg'].removeprefix('Value error, ')}"


def _hint(word: str, known: Sequence[str] | None) -> str:
    close = difflib.get_close_matches(word, known or (), n=1)
    return f"; did you mean `{close[0]}`?" if close else ""
