"""What `diagnose --debug` prints: the rule that gave each error its role."""

from collections.abc import Iterator

from bot.attribution.records import Story
from bot.matcher.rank import Ranking
from bot.responder.wording import shortened


def trace(story: Story, ranking: Ranking) -> Iterator[str]:
    for attempt in story.earlier_attempts:
        where = f"{attempt.fault.source}:{attempt.fault.line}" if attempt.fault else "-"
        yield f"{where}  earlier attempt {attempt.number}"
    for group in sorted(story.groups, key=lambda group: group.first.line.order):
        event = group.first
        role = "FIRST FAULT" if group is story.fault else group.role
        repeats = f", {len(group.events)} times" if group.events[1:] else ""
        case = event.harmless or event.fault
        where = f"{event.line.quote.source}:{event.line.quote.line}"
        yield f"{where}  {role}, by the rule {group.rule}: {group.reason}"
        traits = [
            event.type.name,
            group.symptom.name,
            *[f"reach {event.reach.name}"] * bool(event.frames),
        ]
        yield f"    {', '.join(traits).lower()}{f', case {case.case}' if case else ''}{repeats}"
        yield f"    {shortened(event.text, 120)}"
    yield f"outcome {story.outcome}; verdict {ranking.verdict}, by the rule {ranking.rule}"
