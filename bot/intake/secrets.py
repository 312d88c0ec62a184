"""Masks tokens, keys and passwords, and leaves line ends and error messages as they are."""

from typing import Any

import re2

from kb.patterns import Scanner

MASK = "[masked]"

_TOKENS = (
    r"gh[pousr]_[A-Za-z0-9_]{20,}(?:\.[\w-]{8,}){0,2}[\w-]*|ghs_\d+_[\w.-]{20,}",
    r"github_pat_\w{20,}",
    r"gl(?:pat|ptt|rt|dt|cbt)-[\w.-]{16,}",
    r"(?:hf|api_org)_[A-Za-z0-9]{30,}",
    r"wandb_v1_\w{20,}",
    r"sk-(?:ant|proj|svcacct|admin|or)-[\w-]{20,}|sk-[A-Za-z0-9]{20,}",
    r"[sr]k_(?:live|test)_[A-Za-z0-9]{16,}|whsec_[A-Za-z0-9]{24,}",
    r"xox[a-z](?:\.xox[a-z])?-[\w-]{10,}|xapp-[\w-]{10,}",
    r"(?:AKIA|ASIA)[A-Z0-9]{16}|LTAI[A-Za-z0-9]{12,}",
    r"AIza[\w-]{30,}|ya29\.[\w.-]{20,}|GOCSPX-[\w-]{20,}",
    r"eyJ[\w-]{8,}\.eyJ[\w-]{4,}\.[\w-]*",
    r"nvapi-[\w-]{20,}|dapi[0-9a-f]{32}|r8_[A-Za-z0-9]{30,}|gsk_[A-Za-z0-9]{30,}",
    r"pypi-[\w-]{40,}|npm_[A-Za-z0-9]{30,}|dckr_pat_[\w-]{20,}|do[opr]_v1_[0-9a-f]{40,}",
    r"hv[sb]\.[\w-]{20,}|tskey-[\w-]{16,}|SG\.[\w-]{16,}\.[\w-]{16,}|rpa_[A-Za-z0-9]{30,}",
    r"lsv2_[a-z]{2}_\w{30,}|KGAT_\w{20,}|xai-[A-Za-z0-9]{40,}|glsa_\w{30,}",
)
_PASSWORD = r"(?:pass(?:word|wd|phrase)|_pwd|(?:db|user|admin|smtp|proxy|ssh|redis|mysql|pg)_?pass)"
_CREDENTIAL = (
    r"(?:token|secret|credentials?|(?:api|access|secret|private|account|auth|license|wandb|ngc"
    r"|kaggle|client|encryption|signing|subscription|master)[_-]?key(?:[_-]id|-data)?)"
)
_ASSIGNED = r"""\\?["']?[ \t]{0,3}[=:][ \t]{0,3}"""
_VALUE = r"""[^\s"'\\,;&<>(){}\[\]]"""
_OPAQUE = r"[\w+/.~=:@!#%^*-]"

# The one group of each rule is the secret.
_SURE = (
    rf"\b({'|'.join(_TOKENS)})",
    r"-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----((?:[^-]|-[^-])+)-----END",
    r"-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----((?:(?:\s|\\n)+[\w+/=]{16,})+)",
    r"""\b[a-z][a-z0-9+]*://[^\s/:@"']*:([^\s/"']+)@""",
    r"\bhttps?://([\w-]{20,})(?::[^\s/@]*)?@",
    r"hooks\.slack(?:-gov)?\.com/[a-z]+/([\w/-]{16,})",
    r"discord(?:app)?\.com/api/webhooks/([\w/-]{16,})",
    r"(?i)[?&](?:sig|signature|x-(?:amz|goog)-(?:signature|credential|security-token)"
    r"|(?:access_)?token|api_?key|key)=([\w%+/.=~-]{8,})",
    rf"""(?i)authorization{_ASSIGNED}\\?["']?(?:bearer|basic|token) +({_OPAQUE}{{6,}})""",
    r"(?i)\b(?:set-)?cookie: *([\w-]+=[^\n]{6,})",
    r"""\b(?:sshpass|(?:docker|podman) login[^\n]*?) -p *["']?([^\s"']+)""",
    r"""\bcurl [^\n]*?(?:-u|--user) +["']?[^\s:]+:([^\s"']+)""",
    r"(?i)\bwandb\b[^\n]{0,60}?(?:login|key)[^\n]{0,30}?\b((?:local-)?[0-9a-f]{40})\b",
    r"""(?i)["'](?:auth|key)["']: *["']([0-9a-f]{32,}|[A-Za-z0-9+/]{16,}=+)["']""",
    r"\bmachine \S+\s+login \S+\s+password (\S+)",
)
_NAMED_PASSWORDS = (
    rf"""(?i){_PASSWORD}{_ASSIGNED}\\?"([^"\\\n]{{1,200}})""",
    rf"""(?i){_PASSWORD}{_ASSIGNED}\\?'([^'\\\n]{{1,200}})""",
    rf"""(?i){_PASSWORD}=([^\s"',;)]+)""",
    rf"""(?im)\b(?:\w+_)?pass(?:word|wd|phrase){_ASSIGNED}([^\s"']+)[ \t]*$""",
    r"""(?i)--[\w-]*password +["']?([^\s"'-][^\s"']*)""",
)
# `token` and `key` are everyday words in training code, so these values must look random too.
_NAMED_OPAQUE = (
    rf"""(?i)(?:{_CREDENTIAL}|{_PASSWORD}){_ASSIGNED}\\?["']?({_VALUE}{{8,}})""",
    rf"""(?i)--[\w-]*(?:{_CREDENTIAL}|{_PASSWORD})(?: +["']?|["'], *["'])({_OPAQUE}{{8,}})""",
    rf"(?i)\bbearer +({_OPAQUE}{{16,}})",
)
_NOT_A_PASSWORD = re2.compile(rb"(?i)none|null|true|false|yes|no|\*+|\$.*|<.*>|\[masked\].*")
_NOT_RANDOM = re2.compile(
    rb"[A-Za-z_.:-]{1,19}|[a-z_.]+|[A-Z_]+|[\d.e+-]{1,19}|[$~.].*|/[a-z]+/.*|https?:.*"
    rb"|(self|args|os|config|cfg|tokenizer)\..*"
)
_RULES = [
    (re2.compile(pattern.encode()), harmless)
    for patterns, harmless in [
        (_SURE, re2.compile(rb"\*+|\$\{?\w+\}?|\[masked\]")),
        (_NAMED_PASSWORDS, _NOT_A_PASSWORD),
        (_NAMED_OPAQUE, _NOT_RANDOM),
    ]
    for pattern in patterns
]
_ANY_RULE = Scanner([[rule.pattern.decode()] for rule, _ in _RULES])


def mask(text: str) -> str:
    return mask_and_count(text)[0]


def mask_and_count(text: str) -> tuple[str, int]:
    data = text.encode(errors="replace")
    parts, position, count = [], 0, 0
    rules = (_RULES[index] for index in _ANY_RULE.hits(data))
    for start, end in sorted(span for rule in rules for span in _spans(data, *rule)):
        if end > position:
            if start >= position:
                parts.append(data[position:start])
                count += 1
            lines = data[max(start, position) : end].split(b"\n")
            parts.append(b"\n".join(MASK.encode() if line.strip() else b"" for line in lines))
            position = end
    return b"".join([*parts, data[position:]]).decode(errors="ignore"), count


def _spans(data: bytes, rule: Any, harmless: Any) -> list[tuple[int, int]]:
    return [match.span(1) for match in rule.finditer(data) if not harmless.fullmatch(match[1])]
