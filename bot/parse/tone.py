"""Whether a reporter's words report a failure, or ask for something else."""

import re
from collections.abc import Sequence

from kb.patterns import Scanner

_TONES = {
    "failure": r"(?i)\b(errors?|exceptions?|fail(s|ed|ing|ure|ures)?|crash(es|ed|ing)?|bug"
    r"|hang(s|ing)?|hung|stuck|stall(s|ed)?|freez(es?|ing)|frozen?|deadlocks?|kill(s|ed)?"
    r"|di(es|ed)|dying|abort(s|ed)?|segfaults?|segmentation|oom|out of memory|nan"
    r"|time[ds]? ?outs?|cancel(s|l?ed)"
    r"|broken|breaks|stops?|stopped|terminat(es|ed)|exit(s|ed)|raises?|throws?|denied|refused"
    r"|cannot|can't|can not|unable|could ?n[o']t|won't|not (found|detected|supported|available)"
    r"|(does ?n[o']t|do not|don't|not|never|no longer) (work|start|run|finish|load|return|see)"
    r"\w*|reboots?|restarts|disappears?|falls? off|diverg\w+|explod\w+|no progress|forever"
    r"|blocks|leaks?|runs? out|ran out|corrupt\w*|missing|mismatch|invalid|unavailable"
    r"|returns? false|is false|pre-?empted|evicted|interrupted|complain\w+|too many|too small"
    r"|trouble|keeps? getting|sits? there|no further|nothing happens|no output|waits?|goes down"
    r"|(do|does|did)(n't| not) (agree|match|fit|exist|detect|recogni[sz]e|converge|respond)"
    r"|mismatch\w*|incompatible|unsupported|rejects?|refuses?|lost|dropped|gone"
    r"|quits?|ends with"
    r"|shuts? down|powers? off|inf|garbage|black screen|not enough|insufficient|exceed\w+"
    r"|gibberish|garbled|non-?sens\w+|incorrect\w*|wrong)\b"
    r"|(?-i:[a-z](Error|Exception)\b|\bSIG[A-Z]{3,4}\b)|报错|错误|失败|出错|卡住|卡死|卡在|崩溃|被杀|中断|无法|不能|超时|溢出|异常|退出|不动"
    r"|爆|杀|死|错|停|没反应|没有反应|闪退|断开|不了|挂了|掉卡|重启|找不到|不足|乱码",
    "request": r"(?i)^\W*(feat(ure)?|docs?|documentation|rfc|proposal|enhancement|chore|perf"
    r"|refactor|tracking|roadmap|discussion|idea|request)\b|feature request"
    r"|^\W*(add|support|allow|expose|document|implement|enable|upgrade|update|bump|move|migrate"
    r"|make|provide|improve|remove|deprecate|rename|consider|use|switch|set|please"
    r"|give|let|catch|handle|warn|show|detect|offer|sync|refactor|introduce|expand|port"
    r"|better|change|configurable|auto|print|validate|avoid|prevent)\b[^:]"
    r"|\b(this PR|[Ww]e should)\b"
    r"|\bshould (be able|support|set|have|use|offer|allow|provide)\b"
    r"|would be (\w+ )?(nice|great|good|useful|helpful|welcome)"
    r"|any plans?\b|\blet's\b|\bwould (help|like to (add|see|request))"
    r"|\bpropos(e|al)\b|建议|希望支持|是否支持|计划",
    "question": r"(?i)^\W*(\[?question\]?|how|what|which|is (it|there)|are there|can (i|we|you)"
    r"|does|do|where|why)\b|如何|怎么|请问|[?？]$",
    "harmless": r"(?i)\b(harmless|safe(ly)? (to )?ignored?|can (i|we|it|this) (be )?ignored?"
    r"|(runs?|works?|finish(es|ed)?|completes?|continues?|proceeds?|trains?) (just )?"
    r"(fine|normally|anyway)|no (errors?|crash)\b.*\bjust|only a warning|is (this|that|it) "
    r"(normal|expected|a problem|ok))|不影响|有影响[吗嘛么]",
}
_SCANNER = Scanner([[pattern] for pattern in _TONES.values()])
_SAYS_IT_HAPPENED = re.compile(
    r"(?i)\b(get|got|getting|gives?( me)?|hit|hitting|see|encounter\w*|ran into) "
    r"(this|the following|an?|the same|the) (\w+ )?(error|exception|crash)"
)
_COMPONENT = re.compile(r"(?i)^\[(?![^\]]*(bug|help|error|issue|question|usage))[^\]]{1,20}\]:?")
_CLAUSE_END = re.compile(r"[.;] |[，。；]| then | with an? ")


def complaint(title: str, body: Sequence[str]) -> int:
    """Above 0, the words report a failure; below 0, they ask for or about something else."""
    head = {*_tones(title), *_tones(_COMPONENT.sub("", title))}
    rest = [set(_tones(text)) for text in body]
    happened = any(_SAYS_IT_HAPPENED.search(text) for text in body)
    clauses = (clause for text in body for clause in _CLAUSE_END.split(text))
    score = min(2, sum("failure" in _tones(clause) for clause in clauses)) + happened
    # "Improve the timeout error" names its subject, and reports nothing.
    score += 2 * ("failure" in head and (happened or "request" not in head))
    score -= 3 * ("request" in head) + any("request" in tone for tone in rest)
    score -= "question" in head and "failure" not in head
    return score - any("harmless" in tone for tone in [head, *rest])


def _tones(text: str) -> list[str]:
    names = list(_TONES)
    return [names[index] for index in _SCANNER.hits(text)]
