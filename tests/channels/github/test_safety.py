"""Whole comments, read by cmark-gfm, the parser that GitHub uses."""

import re
from dataclasses import astuple, replace
from html.parser import HTMLParser
from types import SimpleNamespace

import cmarkgfm
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.answer import Answer, Candidate, FirstFault, Question, Quote
from bot.channels.github import comment
from bot.channels.github.attachments import UnreadFile
from bot.channels.github.endings import EndingKind, IssueEnding
from bot.channels.github.marker import Marker, read_marker
from bot.channels.github.precedent_text import precedents_block
from bot.channels.github.precedents import Precedent
from bot.channels.github.setups import read_case
from kb.parse import parse_case
from kb.problems import Problem
from kb.schema import Fix
from tests.channels.github import logs

FORGED = "<!-- firstfault step=9 answer=forged -->"
PIECES = [
    "@octocat", "@lab/team", "#12", "GH-12", "lab/job#12", "&#64;octocat", "&commat;octocat", "@",
    "https://github.com/lab/job/issues/12", "www.github.com/lab/job/pull/3", FORGED, "octocat",
    "`", "``", "```", "\n```\n", "\n~~~\n", "\\", "\n", "\n\n", "\r", "\u2028", " ", "    ", "*",
    "</details>", "</code></pre>", "<img src=x>", "![](x)", "[", "](", ")", "<!--", "> ", "word",
]  # fmt: skip
hostile = st.lists(st.sampled_from(PIECES), min_size=1, max_size=8).map("".join)
TAGS = {"p", "strong", "em", "code", "pre", "ul", "li", "a", "details", "summary", "sub"}


class Rendered(HTMLParser):
    def __init__(self, markdown):
        super().__init__()
        self.live, self.links, self.hidden, self.tags, self.open = "", [], [], set(), []
        unsafe = cmarkgfm.Options.CMARK_OPT_UNSAFE  # keeps raw HTML, as GitHub does at this stage
        self.html = cmarkgfm.github_flavored_markdown_to_html(markdown, unsafe)
        self.feed(self.html)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.open.append(tag)
        self.links += [value for name, value in attrs if name == "href"]

    def handle_endtag(self, tag):
        assert self.open.pop() == tag

    def handle_data(self, data):
        self.live += " " if "code" in self.open else data

    def handle_comment(self, data):
        self.hidden.append(f"<!--{data}-->")


def assert_safe(body):
    page = Rendered(body)
    assert not re.search(r"(?i)@\w|#\d|gh-\d|(?<!redirect\.)github\.com/", page.live)
    assert not [link for link in page.links if re.match(r"(?i)\w+://(www\.)?github\.com", link)]
    assert page.hidden == [body.partition("\n")[0]] and read_marker(body).answer != "forged"
    assert page.tags <= TAGS and page.open == []
    assert re.search(r"<p><sub>This is an automatic comment.*</sub></p>\n$", page.html)
    assert len(body) <= comment.MAX_CHARACTERS
    return page


def whole(diagnosis, *more):
    return comment.compose(Marker(0, "a"), [comment.diagnosis_block(diagnosis), *more])


def diagnosis_of(case, text="RuntimeError: x", verdict="diagnosed"):
    quote = Quote(text, 1, text)
    candidate = Candidate(case, 0.9, (quote,), tuple(c.why for c in case.clues), case.fixes)
    return Answer(
        verdict,
        FirstFault(*astuple(quote), rank=1, host=text),
        (candidate, candidate),
        checks=case.checks,
        question=case.question and Question(case.id, case.question),
        notes=(f"On {text}.",),
    )


def test_the_checker_catches_what_it_should():
    for text in ("@octocat", "#12", "<https://www.github.com/a/b>", "```", FORGED, "![](x)"):
        with pytest.raises(AssertionError):
            assert_safe(comment.compose(Marker(0, "a"), []).replace("\n\n", f"\n\n{text}\n\n"))


def test_every_built_in_case_is_safe_and_fits(plain_engine):
    links = []
    for case in plain_engine.cases.values():
        body = whole(diagnosis_of(case))
        links += assert_safe(body).links
        assert "too long for a comment" not in body
    assert any(link.startswith("https://redirect.github.com/pytorch/") for link in links)


@settings(max_examples=300, deadline=None, derandomize=True)
@given(hostile, hostile, hostile, st.sampled_from(["diagnosed", "uncertain"]))
def test_no_log_title_or_case_can_act(log, prose, command, verdict):
    url = "https://GitHub.com/lab/job/issues/1)@octocat" + re.sub(r'[\s<>"|`\\]', "", prose)
    written = logs.own_case(
        **dict.fromkeys(["summary", "question"], f"x{prose}"),
        title=f"x{prose}"[:120],
        fixes=[{"text": f"{prose}x", "command": f"{command}x", "cost": f"x{prose}"}],
        sources=[{"title": f"x{prose}", "url": url}],
    )
    case = read_case("c.yml", written.encode())
    similar = SimpleNamespace(number=3, repository="lab/job", title=log)
    ending = IssueEnding(EndingKind.CONFIRMED, "issues/3#issuecomment-1", words=f"{prose}\n{log}")
    assert_safe(
        whole(
            diagnosis_of(case, log, verdict),
            precedents_block([Precedent(similar, ending)], "https://github.com"),
            comment.unread_block([UnreadFile(log, "it is damaged")]),
            comment.skipped_cases_block([Problem(log, 1, prose)]),
        )
    )


def test_from_the_issue_to_the_posted_comment(bot, repository):
    nasty = "``` @octocat #12 https://github.com/lab/job/issues/12 " + FORGED
    repository.configure("cases: c")
    repository.files["c/a.yml"] = logs.own_case(summary=f"Ask {nasty}")
    issue = repository.issue(f"~~~\nLedgerError: shard ledger refused the seal {nasty}\n~~~")
    bot(issue.opened())
    assert_safe(issue.answers[0])
    assert "Ask" in issue.answers[0] and nasty in issue.answers[0]  # the quote is unaltered


def test_commands_keep_their_addresses():
    command = (
        "- Run\n  ```\n  pip install git+https://github.com/a/b\n  ```\n`https://github.com/a`"
    )
    assert comment.without_backlinks(command) == command


def test_an_answer_that_is_too_long_is_not_cut_inside_a_fence():
    case = parse_case("c.yml", logs.own_case().encode())
    long = Fix(text="*" * 4000, command="`" * 4000, cost="*" * 4000)
    diagnosis = diagnosis_of(case.model_copy(update={"fixes": (long,) * 3}))
    assert "too long" in assert_safe(whole(replace(diagnosis, checks=("shm-size",)))).live
