"""Each page, from the store's records to HTML. Templates escape everything."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from fastapi.responses import HTMLResponse
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from bot import llm
from bot.answer import Answer, Measurement, ModelReply, Quote
from bot.channels.web import catalogue, logview, ranks
from bot.chat import LABELS, key_of_the_fix
from bot.conversation import Conversation
from bot.engine import Engine
from bot.examples import EXAMPLES
from bot.intake.names import NEVER_TEXT
from bot.responder import wording
from bot.responder.markdown import to_markdown
from bot.responder.paragraph import CAUTION
from bot.responder.quoting import essence
from bot.responder.script import script_for
from bot.responder.sections import offers_script, what_happened, what_to_do
from bot.service.conversations import Share
from bot.service.service import Service
from kb.check import load_checks
from kb.schema import HARMLESS, Case

_LONGEST_QUERY = 500


@dataclass(frozen=True)
class Preview:
    """A copy that is not shared yet."""

    back: str
    confirm: str


@dataclass(frozen=True)
class Place:
    """Where a conversation is being shown."""

    path: str
    site: str  # the base of links that leave the page
    owner: bool  # False for a copy, also while its owner looks it over
    share: Share | None = None
    behind: bool = False  # the conversation has gone on since it was shared
    preview: Preview | None = None
    for_the_model: Collection[int] = ()  # the exchanges that its paragraph is due to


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
_templates.filters.update(prose=_prose, counted=_count, essence=essence)
_templates.globals.update(wording=wording, HARMLESS=HARMLESS, icon="/static/icon.svg")
_templates.globals.update(CAUTION=CAUTION, NEVER_TEXT=NEVER_TEXT.pattern, LABELS=LABELS)


def render(template: str, status: int = 200, **values: Any) -> HTMLResponse:
    page = _templates.get_template(template).render(values)
    return HTMLResponse(page.encode(errors="replace"), status)


def home(service: Service, deleted: bool) -> HTMLResponse:
    return render(
        "home.html",
        settings=service.settings,
        examples=EXAMPLES.values(),
        known=len(service.engine.cases),
        deleted=deleted,
        has_model=llm.configured() is not None,
    )


def paragraph(reply: ModelReply, ask: str) -> str:
    """A piece of the conversation's page."""
    return _templates.get_template("paragraph.html").render(alone=reply, ask=ask)


def case_list(engine: Engine, query: str) -> HTMLResponse:
    query = query.strip()[:_LONGEST_QUERY]
    meant = catalogue.corrected(engine, query)
    return render(
        "cases.html",
        query=query,
        meant=meant,
        cases=catalogue.search(engine, meant) if query else [],
        groups={} if query else catalogue.grouped(engine),
    )


def case(engine: Engine, shown: Case) -> HTMLResponse:
    checks = load_checks()
    return render(
        "case.html",
        case=shown,
        checks=[checks[name] for name in shown.checks if name in checks],
        related=[c for c in engine.cases.values() if c.cause == shown.cause and c.id != shown.id],
    )


def conversation(
    service: Service,
    talk: Conversation,
    diagnosis: Answer | None,
    place: Place,
    file: int,
    line: int,
) -> HTMLResponse:
    """`file` and `line` choose the part of the log to show; the default is the first fault."""
    candidates = diagnosis.candidates if diagnosis else ()
    fix_keys = {each.case.id: key_of_the_fix(talk, each) for each in candidates}
    return render(
        "conversation.html",
        settings=service.settings,
        cases=service.engine.cases,
        talk=talk,
        place=place,
        diagnosis=diagnosis,
        fix_keys=fix_keys,
        answer_at=talk.answer_at,
        lines=sum(excerpt.total_lines for excerpt in talk.excerpts),
        **(_answer(talk, diagnosis, place, file, line) if diagnosis else {}),
    )


def _answer(
    talk: Conversation, diagnosis: Answer, place: Place, file: int, line: int
) -> dict[str, Any]:
    log = logview.view(talk.excerpts, diagnosis, file, line)
    files = {excerpt.name: number for number, excerpt in enumerate(talk.excerpts)}
    in_view = {row.number for row in log.rows}
    kept = {each.name: {number for number, _ in each.lines} for each in talk.excerpts}

    def link_to(source: str, number: int) -> str | None:
        if source == log.excerpt.name and number in in_view:
            return f"#L{number}"
        if number not in kept.get(source, ()):  # a copy leaves most lines out
            return None
        return f"{place.path}?file={files[source]}&line={number}#L{number}"

    def link(quote: Quote) -> str:
        return link_to(quote.source, quote.line) or "#log"

    script = script_for(diagnosis) if offers_script(diagnosis) else None
    return {
        "log": log,
        "link": link,
        "link_to": link_to,
        "picture": ranks.picture(diagnosis),
        "script": script,
        "what_happened": list(what_happened(diagnosis)),
        "what_to_do": list(what_to_do(diagnosis)),
        "measurements": sorted(diagnosis.measurements, key=Measurement.worst_first),
        "markdown": to_markdown(diagnosis, script),
    }
