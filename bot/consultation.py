"""What the site's language model is asked in a conversation, whatever the channel."""

from dataclasses import dataclass

from bot import chat, llm
from bot.answer import ModelReply
from bot.brief import brief_of
from bot.chat import Scene, Turn


@dataclass(frozen=True)
class Consultation:
    model: llm.LanguageModel
    scene: Scene
    question: str | None  # without one, the model says why the job failed

    def ask(self) -> ModelReply:
        return self.model.ask(brief_of_scene(self.scene), self.question)


def about(scene: Scene, question: str | None = None) -> Consultation | None:
    """None without a model, and without a job: this is no general way to the site's model."""
    model = llm.configured()
    if model and scene.diagnosis and (question or llm.model_for(scene.diagnosis)):
        return Consultation(model, scene, question or None)
    return None


def after(turn: Turn) -> Consultation | None:
    """A new answer gets a paragraph, and so does a question that the cases leave open."""
    is_due = turn.shows_the_answer or turn.open_question
    return about(turn.scene, turn.open_question) if is_due else None


def brief_of_scene(scene: Scene) -> str:
    """Of a scene with evidence."""
    return brief_of(
        scene.engine, scene.conversation.evidence, scene.shown, _what_the_user_told(scene)
    )


def _what_the_user_told(scene: Scene) -> list[str]:
    conversation, cases = scene.conversation, scene.engine.cases
    answers = ((cases[key], yes) for key, yes in conversation.answers.items() if key in cases)
    return [
        *(f"Tried, and it did not help: {fix.text}" for fix in chat.tried_fixes(scene)),
        *(f"Ruled out: the cause {cause}." for cause in conversation.ruled_out),
        *(
            f"What the user saw speaks {'for' if yes else 'against'}: {case.title}."
            for case, yes in answers
        ),
    ]
