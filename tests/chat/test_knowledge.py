"""The files of kb/chat agree with the code and the cases."""

from collections import Counter

import pytest

from benchmarks.chat import HELD_OUT, results
from bot.chat import LABELS, Meaning
from bot.chat.message import Message
from bot.engine import Engine
from indexer.index import CaseIndex, Model
from kb.chat import phrases, setup_rules, subjects, terms


def test_each_meaning_has_its_phrases_and_no_phrase_has_two():
    assert set(phrases()) == set(Meaning) - {Meaning.BACKGROUND, Meaning.UNSURE}
    meanings = Counter(
        text.lower() for texts in phrases().values() for text in {*map(str.lower, texts)}
    )
    assert [text for text, count in meanings.items() if count > 1] == []


def test_no_held_out_message_is_a_phrase():
    known = {Message(text).plain for texts in phrases().values() for text in texts}
    lines = [line for line in HELD_OUT.read_text("utf-8").splitlines() if line[0] != "#"]
    assert [line for line in lines if Message(line.split(" ", 2)[2]).plain in known] == []


@pytest.mark.parametrize("with_model", [True, False])
def test_most_held_out_messages_are_understood_and_few_change_anything_wrongly(engine, with_model):
    if not with_model:
        engine = Engine(engine.cases, CaseIndex(engine.cases, Model(None), None))
    outcomes = Counter(each.outcome for each in results(engine))
    assert outcomes["understood"] >= 0.8 * outcomes.total()
    assert outcomes["changed wrongly"] <= 0.04 * outcomes.total()


def test_causes_and_sources_exist(engine):
    known = terms()
    definitions = [*known.signals.values(), *known.exit_codes.values(), *known.xids.values()]
    named = {cause for subject in subjects() for cause in subject.causes}
    named |= {each.cause for each in (*definitions, *known.words) if each.cause}
    assert named <= {case.cause for case in engine.cases.values()}
    assert {term.source for term in known.words} <= set(known.sources)


@pytest.mark.parametrize("rule", setup_rules(), ids=lambda rule: rule.said)
def test_a_rule_about_the_setup_reads_its_samples(rule):
    def value_in(text):
        return {each.fact: each.value for each in Message(text).setup}.get(rule.fact)

    for sample in rule.samples:
        assert value_in(sample) == rule.value or (not rule.value and value_in(sample) in sample)
    assert [text for text in rule.lookalikes if value_in(text)] == []


@pytest.mark.parametrize(("meaning", "label"), LABELS.items())
def test_typing_a_label_is_pressing_its_button(talk, meaning, label):
    assert talk("sigkill", label).intent is meaning.intent
