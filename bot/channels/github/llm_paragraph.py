"""What the site's language model is asked about a comment, in a repository that has opted in."""

import hashlib
from dataclasses import dataclass

from bot import consultation
from bot.channels.github import comment
from bot.channels.github.drafts import Draft
from bot.channels.github.setups import Setup
from bot.channels.github.thread import Step
from bot.chat import Scene


@dataclass(frozen=True)
class Prompt:
    asking: consultation.Consultation
    brief: str

    @property
    def digest(self) -> str:
        """A posted paragraph stands as long as this does."""
        return hashlib.sha256(f"{self.brief}{self.asking.question}".encode()).hexdigest()[:12]

    def added_to(self, body: str) -> str:
        reply = self.asking.model.ask(self.brief, self.asking.question)
        return comment.with_paragraph(body, self.digest, reply)


def prompt_for(setup: Setup, step: Step, draft: Draft) -> Prompt | None:
    """For a comment with a diagnosis, or one that answers an open question after `/firstfault`."""
    question = step.turn.open_question if step.turn and step.asked else None
    if not setup.config.llm or setup.paused or not (draft.diagnosis or question):
        return None
    asking = consultation.about(Scene(setup.engine, step.conversation), question)
    return Prompt(asking, consultation.brief_of_scene(asking.scene)) if asking else None
