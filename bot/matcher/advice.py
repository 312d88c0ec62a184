"""How to get what a log lacks: the worker's error, or the dumps of a hang."""

from bot.answer import Advice
from bot.attribution.records import Story, Symptom
from kb.format import formats
from kb.signatures import Context, ErrorStack


def how_to_get_the_log(story: Story) -> tuple[Advice, ...]:
    fault, facts = story.first_fault, story.facts
    lacking = "no error" if not story.fault else "cut off" if fault and fault.cut_off else "summary"
    keys = [lacking, facts.get("launcher", "unknown"), facts.get("scheduler")]
    return tuple(
        Advice(fix.text, fix.command) for key in keys for fix in formats().get_the_log(key or "")
    )


def how_to_record_a_dump(story: Story) -> tuple[Advice, ...]:
    """For a collective that timed out, where no dump was given."""
    if not (story.fault and story.fault.symptom is Symptom.TIMEOUT):
        return ()
    job = Context(b"", b"", story.facts)
    for each in (advice for owner in formats().all for advice in owner.record_a_dump):
        if each.fits(story.fault.first.text) and job.allows(each.versions, ErrorStack()):
            return (Advice(each.text, each.command),)
    return ()
