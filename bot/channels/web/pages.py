"""Each page, from the store's records to HTML. Templates escape everything."""

import re
from dataclasses import dataclass
from typing import Any

from fastapi.responses import HTMLResponse
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from bot.answer import Answer, Quote
from bot.channels.web import logview, ranks
from bot.conversation import Conversation, diagnose
from bot.engine import Engine
from bot.examples import EXAMPLES
from bot.responder import wording
from bot.responder.markdown import to_markdown
from bot.responder.script import script_for, windows_steps
from bot.service.conversations import Share
from bot.service.service import Service
from kb.check import load_checks
from kb.schema import HARMLESS, Case

_LONGEST_QUERY = 500
_CHANGES_THE_ANSWER = ("evidence", "answered", "ruled-out")
_WORST_FIRST = ("FAIL", "WARN", "SKIP", "PASS")


@dataclass(frozen=True)
class Place:
    """Where a conversation is being shown."""

    path: str
    site: str  # the base of links that leave the page
    owner: bool
    share: Share | None


def _prose(text: str) -> Markup:
    """A case's own sentences, with `code` set as code."""
    return Markup(re.sub(r"`([^`\n]+)`", r"<code>\1</code>", str(escape(text))))


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


_templates = Environment(
    loader=PackageLoader("bot.channels.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.filters.update(prose=_prose, counted=_count)
_templates.globals.update(wording=wording, HARMLESS=HARMLESS)


def render(template: str, status: int = 200, **values: Any) -> HTMLResponse:
    page = _templates.get_template(template).render(values)
    return HTMLResponse(page.encode(errors="replace"), status)


def problem(status: int, message: str) -> HTMLResponse:
    return render("problem.html", status, missing=status == 404, message=message)


def home(service: Service, deleted: bool) -> HTMLResponse:
    return render(
        "home.html",
        settings=service.settings,
        examples=EXAMPLES.values(),
        known=len(service.engine.cases),
        deleted=deleted,
    )


def case_list(engine: Engine, query: str) -> HTMLResponse:
    query = query.strip()[:_LONGEST_QUERY]
    words = query.lower().split()
    everything = sorted(engine.cases.values(), key=lambda case: case.title.lower().lstrip("`"))
    named = [
        case
        for case in everything
        if all(word in f"{case.id} {case.cause} {case.title}".lower() for word in words)
    ]
    close = engine.search(query, limit=20) if words else []
    found = {case.id: case for case in (*close, *named)}
    return render("cases.html", query=query, cases=found.values(), known=len(everything))


def case(engine: Engine, shown: Case) -> HTMLResponse:
    checks = load_checks()
    return render(
        "case.html",
        case=shown,
        checks=[checks[name] for name in shown.checks if name in checks],
        related=[c for c in engine.cases.values() if c.cause == shown.cause and c.id != shown.id],
    )


def conversation(
    service: Service, talk: Conversation, place: Place, file: int, line: int
) -> HTMLResponse:
    """`file` and `line` choose the part of the log to show; the default is the first fault."""
    diagnosis = diagnose(service.engine, talk) if talk.excerpts else None
    changes = [n for n, each in enumerate(talk.history) if each.kind in _CHANGES_THE_ANSWER]
    return render(
        "conversation.html",
        settings=service.settings,
        cases=service.engine.cases,
        talk=talk,
        place=place,
        diagnosis=diagnosis,
        answer_at=changes[-1] if changes else -1,
        lines=sum(excerpt.total_lines for excerpt in talk.excerpts),
        **(_answer(talk, diagnosis, place, file, line) if diagnosis else {}),
    )


def _answer(
    talk: Conversation, diagnosis: Answer, place: Place, file: int, line: int
) -> dict[str, Any]:
    log = logview.view(talk.excerpts, diagnosis, file, line)
    files = {excerpt.name: number for number, excerpt in enumerate(talk.excerpts)}
    in_view = {row.number for row in log.rows}

    def link(quote: Quote) -> str:
        if quote.source == log.excerpt.name and quote.line in in_view:
            return f"#L{quote.line}"
        return f"{place.path}?file={files.get(quote.source, 0)}&line={quote.line}#L{quote.line}"

    to_confirm = bool(diagnosis.checks) and not diagnosis.decided_by
    on_windows = diagnosis.facts.get("os") == "windows"
    script = script_for(diagnosis) if to_confirm and not on_windows else None
    return {
        "log": log,
        "link": link,
        "picture": ranks.picture(diagnosis),
        "script": script,
        "steps": windows_steps(diagnosis) if to_confirm and on_windows else [],
        "measurements": sorted(diagnosis.measurements, key=lambda m: _WORST_FIRST.index(m.status)),
        "markdown": to_markdown(diagnosis, script),
    }
