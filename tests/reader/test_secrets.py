import io
import random
import string

import pytest

from bot.intake.excerpt import read_stream, read_text
from bot.intake.secrets import mask
from kb.load import BUILT_IN, load_folder


def made_up(length, alphabet=string.ascii_letters + string.digits):
    return "".join(random.Random(length).choices(alphabet, k=length))


HEX = "0123456789abcdef"
UPPER = string.ascii_uppercase + string.digits
JWT = f"eyJ{made_up(20)}.eyJ{made_up(40)}."

# The text around each secret, and its random part.
KINDS = {
    "github personal": ("ghp_{}", made_up(36)),
    "github oauth": ("gho_{}", made_up(36)),
    "github installation": ("ghs_12345_" + JWT + "{}", made_up(43)),
    "github fine-grained": ("github_pat_{}", made_up(82)),
    "gitlab": ("glpat-{}", made_up(20)),
    "hugging face": ("hf_{}", made_up(34)),
    "wandb variable": ("WANDB_API_KEY={}", made_up(40, HEX)),
    "wandb login": ("wandb login {}", made_up(40, HEX)),
    "wandb call": ("wandb.login(key='{}')", made_up(40, HEX)),
    "wandb new": ("wandb_v1_{}", made_up(60)),
    "openai": ("sk-proj-{}", made_up(48)),
    "anthropic": ("sk-ant-api03-{}", made_up(80)),
    "stripe": ("sk_live_{}", made_up(24)),
    "slack bot": ("xoxb-12-34-{}", made_up(24)),
    "slack app": ("xapp-1-A1-{}", made_up(32)),
    "slack webhook": ("https://hooks.slack.com/services/T01/B02/{}", made_up(24)),
    "discord webhook": ("https://discord.com/api/webhooks/1234/{}", made_up(60)),
    "aws id": ("AKIA{}", made_up(16, UPPER)),
    "aws secret": ("aws_secret_access_key = {}", made_up(38) + "/+"),
    "aws session": ("'AWS_SESSION_TOKEN': '{}'", made_up(120)),
    "signed url": ("https://b.example/o?X-Amz-Signature={}&x=1", made_up(64, HEX)),
    "azure key": ("AccountName=a;AccountKey={};", made_up(86) + "=="),
    "azure sas": ("https://a.example/c?sv=2024&sig={}", made_up(44)),
    "google key": ("AIza{}", made_up(35)),
    "google oauth": ("ya29.{}", made_up(60)),
    "alibaba": ("LTAI{}", made_up(20)),
    "nvidia": ("nvapi-{}", made_up(64)),
    "databricks": ("dapi{}", made_up(32, HEX)),
    "docker token": ("dckr_pat_{}", made_up(27)),
    "docker login": ("docker login -u me -p {} registry.example", "tr0ub4dor"),
    "docker config": ('"auth": "{}"', made_up(30) + "=="),
    "vault": ("hvs.{}", made_up(24)),
    "kaggle": ('{{"username":"me","key":"{}"}}', made_up(32, HEX)),
    "jwt": (JWT + "{}", made_up(43)),
    "bearer": ("Authorization: Bearer {}", made_up(30)),
    "basic": ("'Authorization': 'Basic {}'", made_up(22) + "=="),
    "cookie": ("Cookie: session={}", made_up(30)),
    "database url": ("postgresql://app:{}@db.example/runs", "p@ss-w0rd"),
    "proxy url": ("https_proxy=http://me:{}@proxy.example:3128", "hunter"),
    "password variable": ("export DB_PASSWORD={}", "swordfish"),
    "password in yaml": ("  password: {}", "swordfish"),
    "quoted password": ('"password": "{}"', "two words!"),
    "flag": ("train.py --hub_token {} --lr 1", made_up(20)),
    "flag in a list": ("['train.py', '--api-key', '{}']", made_up(21)),
    "curl": ("curl -u me:{} https://a.example", "swordfish"),
    "netrc": ("machine api.example login user password {}", made_up(40, HEX)),
    "jupyter": ("http://localhost:8888/?token={}", made_up(48, HEX)),
    "private key": (
        "-----BEGIN RSA PRIVATE KEY-----\n{}\n-----END RSA PRIVATE KEY-----",
        made_up(64),
    ),
    "key cut off": ("-----BEGIN OPENSSH PRIVATE KEY-----\n{}", made_up(70)),
    "key in json": (
        '"k": "-----BEGIN PRIVATE KEY-----\\n{}\\n-----END PRIVATE KEY-----"',
        made_up(64),
    ),
}


@pytest.mark.parametrize("kind", KINDS)
def test_secret_is_masked_and_lines_keep_their_numbers(kind):
    template, secret = KINDS[kind]
    text = f"before\n{template.format(secret)}\nValueError: after it"
    excerpt = read_text("log", text)
    kept = "\n".join(line for _, line in excerpt.lines)
    assert secret[-6:] not in kept
    assert excerpt.secrets == 1
    assert excerpt.lines[-1] == (text.count("\n") + 1, "ValueError: after it")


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
    ],
)
def test_ordinary_text_stays_whole(text):
    assert mask(text) == text


def test_no_error_message_in_the_knowledge_base_is_touched():
    texts = [text for case in load_folder(BUILT_IN).values() for text in case.examples]
    assert [text for text in texts if mask(text) != text] == []
