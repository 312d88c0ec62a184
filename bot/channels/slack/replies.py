"""The app's own words and buttons. bot/responder/slack.py renders the diagnosis itself."""

from collections.abc import Mapping, Sequence
from typing import Any

from bot.answer import Answer, ModelReply
from bot.chat import ANSWER_BUTTONS, LABELS, Meaning, Turn
from bot.responder import paragraph, reply
from bot.responder import slack as render
from bot.responder.sections import offers_script
from bot.responder.slack import Block
from kb.schema import Case

SlackMessage = dict[str, Any]

HELP = """\
*firstfault* finds the first fault in a dead GPU training job's log, and says how to fix it.
• `/firstfault` and a traceback or a question: an answer that only you see
• `/firstfault` alone: a form that also takes log files
• The box under an answer: ask why, how to fix it or whether to rerun, and say what happened
• *Diagnose this log*, in any message's menu: reads that message and its files, also in a thread
• `/firstfault preflight`: a script that checks a node before a job
Secrets in the log are masked. The channel sees nothing until you press *Share with the channel*."""
READING = "Reading it. Only you will see the answer."
SENDING = "The script is on its way to your direct messages with this app."
NOT_STORED = "firstfault cannot store requests just now, so it has not read this. Try again soon."
NOTHING_TO_READ = "There is no text and no file in that. Run `/firstfault` alone to upload a log."
EMPTY_FORM = "Paste some text, or upload a file."
EXPIRED = "That diagnosis is no longer stored. Run `/firstfault` with the log again."
FAILED = (
    "firstfault could not finish this. Try again in a few minutes, or run `firstfault diagnose`"
    " on the log. If it keeps happening, tell the app's admin: the server's log has the error."
)

#: The button that opens the form. Every other button's id is the action of a job.
PASTE = "paste"
BUTTONS = {
    **{name: LABELS[meaning] for name, meaning in ANSWER_BUTTONS.items()},
    "script": "Get the script",
    PASTE: "Paste output or more log",
    "share": "Share with the channel",
}
#: These start the ids of the buttons under a short reply, and of the box for a typed one.
CHOICE, TYPED = "choice:", "typed:"
_LONGEST_ID = 255
_MOST_BLOCKS = 47  # Slack takes 50, with the buttons, the box and the note on a late reply
_REPLIED = "firstfault has replied"  # for notifications, which must hold nothing from the log


def notice(mrkdwn: str, *blocks: Block) -> SlackMessage:
    return {"text": mrkdwn, "blocks": [render.section(mrkdwn), *blocks]}


def with_preface(mrkdwn: str, message: SlackMessage) -> SlackMessage:
    return {**message, "blocks": [render.context(mrkdwn), *message["blocks"]]}


def late(channel: str) -> str:
    return f"Slack no longer takes a reply to your request in <#{channel}>, so here it is."


def rate_limited(seconds: float) -> str:
    return (
        f"Slack has asked this app to wait {seconds:.0f} s. It carries on after that."
        " If nothing comes, ask again."
    )


def form_not_opened(code: str) -> str:
    return (
        f"The form did not open (`{render.escape(code)}`). Try again, or put the traceback"
        " after `/firstfault`. If it keeps happening, the app's admin can run"
        " `firstfault slack check`."
    )


def not_shared(channel: str) -> str:
    return (
        f"This app may not post in <#{channel}>. Use `/invite @firstfault` there,"
        f" then press *{BUTTONS['share']}* again."
    )


def how_to_run(command: str) -> str:
    saved = render.escape(f"{command} > preflight.out")
    return f"Run it where the job runs, with `{saved}`. It needs no root and changes nothing."


def script_sent(direct_channel: str, how: str, topic: str) -> SlackMessage:
    where = f"`preflight.sh` is in your direct messages with this app: <#{direct_channel}>."
    return notice(f"{where} {how}", buttons([PASTE], topic))


def script_not_sent(code: str) -> SlackMessage:
    return notice(
        f"Slack refused the script's file (`{render.escape(code)}`). Ask the app's admin to"
        " run `firstfault slack check`. Meanwhile `firstfault preflight LOG` prints the same"
        " script."
    )


def from_the_model(reply: ModelReply) -> SlackMessage:
    return {"text": "From the language model", "blocks": paragraph.as_blocks(reply)}


def unreadable(problems: Sequence[str]) -> SlackMessage:
    return {"text": "The log could not be read", "blocks": render.sections("\n".join(problems))}


def answer(turn: Turn, topic: str, problems: Sequence[str] = ()) -> SlackMessage:
    """The private reply to a turn."""
    if turn.kind == "lookup":
        blocks = [*render.cases_to_blocks(turn.cases), buttons([PASTE, "share"], topic)]
        return {"text": render.escape(turn.cases[0].title), "blocks": blocks}
    preface = [*render.sections("\n".join(problems)), *reply.to_blocks(turn.reply)]
    diagnosis = turn.diagnosis
    if diagnosis is None or not turn.shows_the_answer:
        names = [*["script"] * (reply.SCRIPT[0] in turn.reply), PASTE]
        actions = buttons(names, topic, turn.choices)
        return {"text": _REPLIED, "blocks": [*preface[:_MOST_BLOCKS], actions, _box(topic)]}
    names = [*_script_button(diagnosis), PASTE]
    names += ["fixed", "wrong"] if diagnosis.candidates else []
    question = [buttons(["yes", "no"], topic)] if diagnosis.question else []
    actions = buttons([*names, "share"], topic, turn.choices)
    body = render.to_blocks(diagnosis, question)
    blocks = [*preface[: _MOST_BLOCKS - len(body)], *body, actions, _box(topic)]
    return {"text": render.summary(diagnosis), "blocks": blocks}


def shared_cases(cases: Sequence[Case], user: str) -> SlackMessage:
    blocks = [*render.cases_to_blocks(cases), _credit(user)]
    return {"text": render.escape(cases[0].title), "blocks": blocks}


def shared(diagnosis: Answer, topic: str, user: str) -> SlackMessage:
    """The same answer for the channel. A colleague's press gets a private reply."""
    actions = buttons([*_script_button(diagnosis), PASTE], topic)
    blocks = [*render.to_blocks(diagnosis), _credit(user), actions]
    return {"text": render.summary(diagnosis), "blocks": blocks}


def buttons(names: Sequence[str], topic: str, choices: Sequence[Meaning] = ()) -> Block:
    ids = {LABELS[each]: f"{CHOICE}{each}" for each in choices}  # by label, so none stands twice
    ids |= {BUTTONS[name]: name for name in names}
    elements = [
        {"type": "button", "action_id": name, "text": render.plain(label), "value": topic}
        for label, name in ids.items()
    ]
    return {"type": "actions", "elements": elements}


def topic_of_the_box(action: Mapping[str, Any]) -> str:
    return str(action["block_id"] + action["action_id"].removeprefix(TYPED))


def _box(topic: str) -> Block:
    """Enter sends what is typed. A box has no value of ours, so its two ids carry the topic."""
    element = {
        "type": "plain_text_input",
        "action_id": TYPED + topic[_LONGEST_ID:],
        "placeholder": render.plain("Ask about it, or say what happened"),
    }
    return {
        "type": "input",
        "block_id": topic[:_LONGEST_ID],
        "dispatch_action": True,
        "label": render.plain("Reply"),
        "element": element,
    }


def _credit(user: str) -> Block:
    return render.context(f"Shared by <@{user}>")


def _script_button(diagnosis: Answer) -> list[str]:
    return ["script"] if offers_script(diagnosis) else []
