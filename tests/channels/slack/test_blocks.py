"""bot/responder/slack.py, under the fake's limits."""

from dataclasses import astuple

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.answer import Advice, Answer, Candidate, FirstFault, Question, Quote
from bot.channels.slack.replies import buttons
from bot.chat import Meaning
from bot.responder.script import windows_steps
from bot.responder.slack import cases_to_blocks, sections, summary, to_blocks
from bot.responder.text import to_text
from kb.schema import Case
from tests.channels.slack.limits import check_message
from tests.channels.slack.people import words

QUOTE = Quote("train.log", 26, "RuntimeError: in <module> & beyond")


def shown(diagnosis):
    message = {"text": summary(diagnosis), "blocks": to_blocks(diagnosis)}
    check_message(message)
    return words(message)


def diagnosis_of(*cases, verdict="diagnosed", quote=QUOTE, **fields):
    candidates = tuple(Candidate(case, 0.96, (quote,), (), case.fixes) for case in cases)
    fault = FirstFault(*astuple(quote), rank=3, host=quote.source)
    return Answer(verdict, fault, candidates, checks=cases[0].checks, worth_checking=True, **fields)


def test_every_case_fits_and_reads_in_the_terminals_order(engine):
    assert engine.cases
    for case in engine.cases.values():
        diagnosis = diagnosis_of(case, notes=("Remarked.",), question=Question(case.id, "Is it?"))
        parts = [case.title, f"26 | {QUOTE.text}", case.summary, "Remarked."]
        parts += [part for fix in case.fixes[:3] for part in (fix.text, fix.command) if part]
        parts += ["Is it?", *(source.url for source in case.sources[:1])]
        for text in (shown(diagnosis), to_text(diagnosis)):
            rest = " ".join(text.split())
            for part in parts:
                _, found, rest = rest.partition(" ".join(part.split()))
                assert found, (case.id, part)
        check_message({"text": "-", "blocks": cases_to_blocks([case])})


def test_an_uncertain_answer_gives_each_cause_a_fix(engine):
    cases = list(engine.cases.values())[:3]
    text = shown(diagnosis_of(*cases, verdict="uncertain"))
    for number, case in enumerate(cases, 1):
        assert f"{number}. *{case.title}*: possible" in text
        assert case.fixes[0].text in text


def test_advice_keeps_its_command():
    advice = Advice("Keep each rank's output.", "torchrun --tee 3 train.py 2>&1")
    diagnosis = Answer("need-log", advice=(advice,))
    assert shown(diagnosis).splitlines() == [
        diagnosis.headline,
        f"*Next:* {advice.text}",
        "```",
        advice.command,
        "```",
    ]


def test_a_launchers_report_is_not_called_the_first_fault():
    assert "First fault, in" in shown(Answer("unknown", FirstFault(*astuple(QUOTE))))
    assert "The launcher's report, in" in shown(Answer("need-log", FirstFault(*astuple(QUOTE))))


def test_windows_gets_steps_in_place_of_the_script(engine):
    diagnoses = (diagnosis_of(case, facts={"os": "windows"}) for case in engine.cases.values())
    diagnosis = next(filter(windows_steps, diagnoses))
    assert windows_steps(diagnosis)[0] in shown(diagnosis)
    assert "pre-flight script" not in shown(diagnosis)


def test_the_largest_case_that_the_schema_allows_fits():
    long = "&" * 4000
    source = {"title": long, "url": "https://example.com/" + "&" * 480}
    fixes = [{"text": long, "command": long, "cost": long}] * 3
    case = Case(
        id="a", cause="a", title="&" * 120, summary="&" * 400, symptoms=["a"], fixes=fixes,
        sources=[source],
    )  # fmt: skip
    for verdict in ("diagnosed", "uncertain"):
        text = shown(diagnosis_of(case, case, case, verdict=verdict, question=Question("a", long)))
        assert "Slack shows no more" in text and "*Question:*" in text


NASTY = ["<!channel>", "<@U1>", "<https://example.com|x>", "@here", "```", "`", "&", " ", "\n", "x"]
texts = st.builds(
    lambda parts, times: "".join(parts) * times,
    st.lists(st.sampled_from(NASTY), min_size=1, max_size=8),
    st.sampled_from([1, 7, 900]),
)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(texts)
def test_log_text_stays_text(text):
    quote = Quote(text[:300], 1, text)
    diagnosis = Answer("unknown", FirstFault(*astuple(quote), host=text), notes=(text,))
    blocks = to_blocks(diagnosis)
    check_message({"text": summary(diagnosis), "blocks": blocks})
    for block in blocks:
        assert "<" not in str(block)
        assert str(block).count("```") in (0, 2)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(texts)
def test_dividing_text_loses_none(text):
    joined = words({"blocks": sections(text), "text": ""}).replace("\u200b", "")
    assert "".join(joined.split()) == "".join(text.split())


def test_a_button_that_a_reply_and_its_answer_both_offer_stands_once():
    row = buttons(["fixed", "wrong"], "topic", [Meaning.NOT_FIXED, Meaning.UNDO])
    labels = sorted(each["text"]["text"] for each in row["elements"])
    assert labels == ["That did not help", "This fixed it", "Undo"]
