"""What a file's name says: whether it is a log, and of which job."""

import re

from bot.intake.clean import clean_lines
from bot.intake.rank_lists import MOST_RANKS
from bot.intake.secrets import mask

#: The page does not upload these, so the pattern must be valid JavaScript too.
NEVER_TEXT = re.compile(
    r"\.(pyc|so|o|a|pt|pth|ckpt|bin|safetensors|distcp|onnx|gguf|npy|npz|h5|arrow|parquet"
    r"|png|jpe?g|gif|webp|pdf|wav|mp[34]|wandb|model|db|sqlite3?|whl)$|\.tfevents\."
    r"|^(?!.*(trace|dump|rank|fr_)[^/]*$).*\.pkl$",  # the flight recorder's dumps are pickles
    re.IGNORECASE,
)
_PACKED = re.compile(r"(?i)(\.(gz|bz2|xz|zst))+$")
# These mention errors without having had them.
_DOCUMENT = re.compile(r"(?i)^(readme|licen[sc]e|notice|changelog|contributing|faq|notes|todo)\b")
_SOURCE = re.compile(
    r"(?i)\.(py|ipynb|sh|sbatch|slurm|ya?ml|toml|cfg|ini|md|rst|html?|js|css|xml|lock|patch|diff"
    r"|c|cc|cpp|cuh?|h|hpp|tex)$|^(vocab|merges|requirements).*\.txt$|^(docker|make)file"
)
_TABLE = re.compile(r"(?i)\.(jsonl?|ndjson|[ct]sv)$")
_LOG = re.compile(
    r"(?i)\.(log|out|err|[oe]\d+)\b|^(std(out|err)|output|log|slurm|nohup)|rank[-_.]?\d"
)
_JOB_ID = re.compile(r"(?i)^slurm[-_](\d+)|\.[oe](\d{2,})$|^(\d+)(?:_\d+){1,2}_log\.(?:out|err)$")
# As from `--output=%x-%j.out`, unless the number may be a date's, a process's or a node's.
_LIKELY_JOB_ID = re.compile(r"(?i)(?:^|[-_.])(?!20\d\d[01]\d[0-3]\d\.)(\d{5,9})\.(?:out|err)$")
_OTHER_NUMBER = re.compile(r"(?i)rank|worker|node|host|task|pid|proc|seed|step|\d{5}\D+\d{5}")
# As from `logs/%j/`, unless the number may be a date or a checkpoint's step.
_JOB_FOLDER = re.compile(r"(?i)(?:^|/)(?:job[-_]?)?(?!20\d\d[01]\d[0-3]\d/|\d+00/)(\d{5,9})/[^/]+$")
_RANK = re.compile(r"(?i)rank[-_.=]?(\d{1,6})(?!\d)")
_LAST_NUMBER = re.compile(r"(?<!\d)(\d{1,6})(?:\.[a-z]\w*)?$")
_MAX_CHARS = 300


def shown(name: str) -> str:
    """Fit to store and to print: no controls and no secrets."""
    return mask(" ".join(part for _, part in clean_lines(name, 1)))[-_MAX_CHARS:]


def is_document(name: str) -> bool:
    return bool(_DOCUMENT.match(_base(name))) and not is_log(name)


def is_source(name: str) -> bool:
    return bool(_SOURCE.search(_base(name)))


def is_table(name: str) -> bool:
    """Data, or a log system's export: only its content tells."""
    return bool(_TABLE.search(_base(name)))


def is_log(name: str) -> bool:
    return bool(_LOG.search(_base(name)))


def job_id(name: str) -> int | None:
    """As Slurm, submitit, PBS and Grid Engine put it in the names of a job's output files."""
    base = _base(name)
    found = _JOB_ID.search(base) or (not _OTHER_NUMBER.search(base) and _LIKELY_JOB_ID.search(base))
    found = found or _JOB_FOLDER.search(name)
    return int(next(filter(None, found.groups()))[:18]) if found else None


def rank_of_a_dump(name: str) -> int | None:
    """The flight recorder puts the rank after a prefix that the user chooses."""
    folder = name.replace("\\", "/").rpartition("/")[0].rpartition("/")[2]
    found = _RANK.search(_base(name)) or _LAST_NUMBER.search(_base(name)) or _RANK.search(folder)
    return int(found[1]) if found and int(found[1]) < MOST_RANKS else None


def stem(name: str) -> str:
    """The same for a job's `.out` and its `.err`."""
    return _PACKED.sub("", name).rpartition(".")[0] or name


def _base(name: str) -> str:
    return _PACKED.sub("", name.replace("\\", "/").rstrip("/").rpartition("/")[2])
