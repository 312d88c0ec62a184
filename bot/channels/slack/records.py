"""What is kept between a request and its answer, and between an answer and its buttons."""

import base64
import hmac
from typing import Annotated, Any, Literal

from cryptography.fernet import Fernet, InvalidToken
from pydantic import AfterValidator, BaseModel

from bot.chat import Meaning
from bot.intake.secrets import mask

# Stored with each job, so permanent. Each kind has its own threads, so a paste waits for no other.
JOB = "slack"
FILES_JOB = "slack-files"
PICTURES_JOB = "slack-pictures"
MODEL_JOB = "slack-model"
RESPONSE_URL_SECONDS = 30 * 60

Action = Literal[
    "read", "yes", "no", "fixed", "wrong", "choice", "script", "share", "notice", "model"
]


class Topic(BaseModel, frozen=True):
    """What one answer is about. Its buttons carry this, sealed.

    Each turn is stored as a new conversation. So a button acts on exactly what its message
    shows, a job that runs twice changes nothing twice, and nobody alters a colleague's answer.
    """

    subject: str  # the same for every turn, so that feedback counts the failure once
    channel: str  # where it was asked, and where it is shared
    thread: str | None = None
    conversation: str | None = None
    cases: tuple[str, ...] = ()  # the answer to a question in plain words


class File(BaseModel, frozen=True):
    id: str
    name: Annotated[str, AfterValidator(mask)]  # again when a job is loaded
    mimetype: str = ""
    size: int = 0
    url: str | None = None  # sealed; Slack Connect leaves it out


class Asker(BaseModel, frozen=True):
    """Who waits for the answer, and where."""

    user: str
    channel: str
    thread: str | None = None
    response_url: str  # sealed


class QueuedRequest(BaseModel, frozen=True):
    """A job's payload. Jobs outlive a release, so a new field needs a default."""

    action: Action
    asker: Asker
    topic: str = ""  # sealed
    choice: Meaning | None = None  # the button under a short reply
    text: str = ""  # masked, and again when the worker reads it
    secrets: int = 0  # how many were masked in `text`
    files: tuple[File, ...] = ()
    message: dict[str, Any] | None = None  # of a notice: our own words, ready to send


class Seal:
    """Encrypts what would let a reader of the database, or of a message, act as the user.

    The key comes from the bot token, which every replica has and the database does not.
    """

    def __init__(self, bot_token: str) -> None:
        key = hmac.digest(bot_token.encode(), b"firstfault slack seal", "sha256")
        self._fernet = Fernet(base64.urlsafe_b64encode(key))

    def close(self, text: str) -> str:
        return self._fernet.encrypt(text.encode()).decode()

    def open(self, sealed: str, lifetime: int | None = None) -> str | None:
        """None if it is older than `lifetime` seconds, or was sealed under another token."""
        try:
            return self._fernet.decrypt(sealed.encode(), lifetime).decode()
        except InvalidToken:
            return None

    def close_topic(self, topic: Topic) -> str:
        return self.close(topic.model_dump_json(exclude_defaults=True))

    def open_topic(self, sealed: str) -> Topic | None:
        text = self.open(sealed)
        return None if text is None else Topic.model_validate_json(text)
