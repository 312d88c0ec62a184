"""The turns of a conversation, for every channel: `classify` a message, then `apply` its meaning.

Nothing here does I/O. A channel loads a `Conversation`, takes a turn, stores `turn.conversation`,
records `turn.votes`, and shows the rest in its own format.
"""

from collections.abc import Sequence

from bot.chat.apply import apply
from bot.chat.changes import rule_out, take_all_back
from bot.chat.classify import classify
from bot.chat.fixes import key_of_the_fix, tried_fixes
from bot.chat.meanings import ANSWER_BUTTONS, LABELS, Intent, Meaning, Request
from bot.chat.message import Message
from bot.chat.phrasing import warm
from bot.chat.scene import Scene, Turn
from bot.intake.excerpt import read_text
from bot.intake.records import Excerpt

__all__ = [
    "ANSWER_BUTTONS", "LABELS", "Intent", "Meaning", "Request", "Scene", "Turn",
    "apply", "classify", "hear", "key_of_the_fix", "press", "rule_out", "say", "show",
    "take_all_back", "tried_fixes", "warm",
]  # fmt: skip


def say(scene: Scene, text: str, name: str = "paste") -> Turn:
    """Take whatever the user typed or pasted. `name` labels it if it is kept as evidence."""
    return hear(scene, read_text(name, text, scene.engine.site_patterns))


def hear(scene: Scene, typed: Excerpt, files: Sequence[Excerpt] = ()) -> Turn:
    """`say`, for a message that has been read already, and the files that came with it."""
    return apply(scene, classify(scene, typed, files))


def show(scene: Scene, files: Sequence[Excerpt]) -> Turn:
    """The user brings logs, and says nothing."""
    return apply(scene, Request(Meaning.OBSERVATION, logs=tuple(files)))


def press(scene: Scene, meaning: Meaning, case: str | None = None, fix: str | None = None) -> Turn:
    """A button is a ready-made meaning. One that asked back gives it to the unclear message."""
    conversation = scene.conversation
    asked_back = case is None and meaning in conversation.choices
    message = Message(conversation.unclear if asked_back else "")
    return apply(scene, Request(meaning, message, case=case, fix=fix))
