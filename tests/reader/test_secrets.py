import io
import random
import re
import string
import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.intake.excerpt import read_stream, read_text
from bot.intake.secrets import MASK, mask, mask_and_count
from bot.intake.values import look_of
from kb.load import BUILT_IN, load_folder
from kb.secrets import Look, secrets

ALNUM = string.ascii_letters + string.digits
ALPHABETS = {
    "alnum": ALNUM,
    "hex": "0123456789abcdef",
    "upper": string.ascii_uppercase + string.digits,
    "base64": ALNUM + "+/",
}
KNOWN = secrets()
FINDERS = KNOWN.layouts | KNOWN.formats | KNOWN.commands | KNOWN.urls | KNOWN.unnamed


def made_up(length, alphabet="alnum", seed=0):
    return "".join(random.Random(f"{length} {seed}").choices(ALPHABETS[alphabet], k=length))


PASSWORD = f"Fake{made_up(4)}7!"
VALUES = {
    Look.WORD: ["madeupword"],
    Look.ODD: [PASSWORD, f"f4ke#{made_up(3)}$%^(x)z"],
    Look.RANDOM: [made_up(20), made_up(32, "hex"), made_up(20, "upper"), made_up(40, "base64")],
}


def filled(sample):
    """The sample with made-up secrets, and those secrets."""
    planted = []

    def plant(slot):
        planted.append(made_up(int(slot[2]), slot[1]) if slot[1] else PASSWORD)
        return planted[-1]

    return re.sub(r"<(\w+):(\d+)>|<password>", plant, sample), planted


def is_layout(sample):
    return "<name>" in sample and "</name>" not in sample


LAYOUTS = [(rule, s) for rule in KNOWN.layouts.values() for s in rule.samples if is_layout(s)]
SAMPLES = [(rule, s) for rule in FINDERS.values() for s in rule.samples if not is_layout(s)]


@pytest.mark.parametrize(("layout", "sample"), LAYOUTS, ids=[sample for _, sample in LAYOUTS])
def test_every_name_in_every_layout_loses_its_value_and_nothing_else(layout, sample):
    wrong = []
    for kind in KNOWN.names.values():
        for look, values in VALUES.items():
            if look < max(kind.masked_from, layout.masked_from):
                continue
            sure = look >= max(kind.counted_from, layout.counted_from)
            for name in kind.samples:
                around = f"before\n{sample.replace('<name>', name)}\nValueError: after it"
                for value in values:
                    masked, count = mask_and_count(around.replace("<value>", value))
                    if masked != around.replace("<value>", MASK) or count not in (sure, 1):
                        wrong.append((masked, value, count))
    assert not wrong, str(wrong[:2])


def test_everyday_names_keep_their_values_in_every_layout():
    names = [name for kind in KNOWN.names.values() for name in kind.lookalikes]
    names += [n for k in KNOWN.names.values() if k.masked_from is Look.NEVER for n in k.samples]
    texts = [
        sample.replace("<name>", name).replace("<value>", value)
        for _, sample in LAYOUTS
        for name in names
        for value in (PASSWORD, made_up(20))
    ]
    assert not (changed := [text for text in texts if mask(text) != text]), str(changed[:3])


@pytest.mark.parametrize(("rule", "sample"), SAMPLES, ids=[sample for _, sample in SAMPLES])
def test_sample_is_masked_once_and_lines_keep_their_numbers(rule, sample):
    text, planted = filled(f"before\n{sample}\nValueError: after it")
    excerpt = read_text("log", text)
    kept = "\n".join(line for _, line in excerpt.lines)
    assert [secret for secret in planted if secret[:5] in kept or secret[-5:] in kept] == []
    assert excerpt.secrets == (rule.counted_from is not Look.NEVER)
    assert excerpt.lines[-1] == (text.count("\n") + 1, "ValueError: after it")
    assert mask_and_count(kept) == (kept, 0)


@pytest.mark.parametrize(
    "text",
    [text for rule in FINDERS.values() for text in rule.lookalikes]
    + [sample for rule in KNOWN.identifiers.values() for sample in rule.samples],
)
def test_lookalike_stays_whole(text):
    text, _ = filled(text)
    assert mask_and_count(text) == (text, 0)


def test_harmless_values():
    for rule in (KNOWN.harmless | KNOWN.code).values():
        for value in rule.samples + rule.lookalikes:
            is_harmless = look_of(value.encode(), quoted=False) is Look.HARMLESS
            assert is_harmless == (value in rule.samples), value


@pytest.mark.parametrize(
    ("before", "value", "after"),
    [
        ("password=", "ab,cd;e&f)g<h", " next=1"),
        ('"password": "', 'two \\"words\\" !', '", "lr": 1'),
        ("DB_PASSWORD=", "it's#fake", ""),
        ("key=None,password=", "12345678", ",lr=1"),
        ("API_KEY=", f"{made_up(12)}&{made_up(9)}|{made_up(7)}", ""),
        ("HF_TOKEN=", f"hf_{made_up(34)}-{made_up(5)}", ""),
        ("password: ", "pässwört1", ""),
    ],
)
def test_a_value_is_masked_whole(before, value, after):
    assert mask_and_count(before + value + after) == (before + MASK + after, 1)


@pytest.mark.parametrize(
    "text", [f"key={made_up(32, 'hex')}", f"got {made_up(40)}", "my password is madeupword"]
)
def test_a_doubtful_value_is_masked_and_asks_for_no_rotation(text):
    masked, count = mask_and_count(text)
    assert (masked.endswith(MASK), count) == (True, 0)


@pytest.mark.parametrize("alphabet", ALPHABETS)
@pytest.mark.parametrize(
    ("before", "length", "most_missed"), [("S3_KEY=", 20, 10), ("token=", 40, 2), ("got ", 40, 35)]
)
def test_few_of_a_thousand_random_values_pass_for_words(alphabet, before, length, most_missed):
    texts = [before + made_up(length, alphabet, seed) for seed in range(1000)]
    assert sum(mask(text) != before + MASK for text in texts) <= most_missed


PIECES = [filled(sample)[0] for _, sample in SAMPLES] + [
    *("password", "token", "--key", "=", ": ", " ", "\n", '"', "'", ",", "\\", "(", "]", "é", MASK),
    *(PASSWORD, made_up(40), "word"),
]


@settings(max_examples=500, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from(PIECES) | st.sampled_from(PIECES[len(SAMPLES) :]), max_size=12))
def test_masking_keeps_the_lines_and_is_idempotent(pieces):
    text = "".join(pieces)
    masked = mask(text)
    assert masked.count("\n") == text.count("\n")
    assert mask_and_count(masked) == (masked, 0)


@pytest.mark.parametrize(
    "unit",
    ["token=", "token=<", "key ", 'key="', "curl -u ", "a://b:", "aB1", "password=)", "key_"],
)
def test_time_grows_with_the_length_and_no_faster(unit):
    def seconds(repeats):
        started = time.process_time()
        mask(unit * repeats)
        return time.process_time() - started

    seconds(10)
    assert seconds(16_000) < 24 * seconds(2_000) + 0.05


def test_secret_is_masked_in_utf16_across_colour_codes_and_in_a_file_name():
    token = made_up(34)
    data = f"token hf_{token[:9]}\x1b[0m{token[9:]}\n".encode("utf-16")
    excerpt = read_stream(f"hf_{token}.log", io.BytesIO(data))
    assert (excerpt.name, excerpt.lines) == ("[masked].log", ((1, "token [masked]"),))


@pytest.mark.parametrize(
    "text",
    [
        "KeyError: 'RANK'",
        'Missing key(s) in state_dict: "encoder.key.weight", "token_embedding.weight".',
        "pad_token='<|endoftext|>', eos_token_id=50256, max_tokens: 12800000, bos_token: <s>",
        "hub_token=<HUB_TOKEN>, token=None, use_auth_token=True, password=None",
        "export HF_TOKEN=$HF_TOKEN",
        "tokenizer.pad_token = tokenizer.eos_token",
        "ssh -o PasswordAuthentication=no node1",
        "Permission denied (publickey,password).",
        "SyntaxError: invalid token: unexpected indent",
        "OSError: You must pass a token: see https://huggingface.co/settings/tokens",
        "commit 3f786850e387550fdab836ed7e6dc881de23001b, tokens_per_second=18234.51",
        "store->get('0') got error: wait timeout after 600000ms, keys: /default_pg/0//cuda//0",
        "forward_pass=12.5ms PWD=/srv/app",
        "time_per_token=12.345ms/tok, first_token: 0.31s, token=50256",
        "KeyError: unexpected key model.layers.12.self_attn.k_proj.weight",
        "S3_KEY=checkpoints/llama3-8b/step_1000 key=blocks.0.attn.qkv.lora_A.weight",
        "GPU-3f786850-e387-550f-dab8-36ed7e6dc881 wandb/run-20240301_103005-x7k2p9qa",
    ],
)
def test_ordinary_text_stays_whole(text):
    assert mask(text) == text


def test_no_error_message_in_the_knowledge_base_is_touched():
    texts = [text for case in load_folder(BUILT_IN).values() for text in case.examples]
    assert [text for text in texts if mask(text) != text] == []
