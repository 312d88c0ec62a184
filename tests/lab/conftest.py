import os
import re
import shutil
import sys
import sysconfig
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
CORPUS = ROOT / "tests/corpus/lab"


def neutral(text):
    """The text without this machine's paths. The host's name is the lab's own already."""
    paths = {
        sys.prefix: "/opt/venv",
        sysconfig.get_path("stdlib"): "/usr/lib/python" + sysconfig.get_python_version(),
        str(ROOT): "/opt/firstfault",
    }
    longest_first = "|".join(map(re.escape, sorted(paths, key=len, reverse=True)))
    text = re.sub(longest_first, lambda found: paths[found[0]], text)
    return re.sub(r"/tmp/lab\w{8}", "/srv/job", text)


@pytest.fixture
def keep(request):
    """Saves a text as `NAME.log`, or a mapping of paths to texts as the folder `NAME`."""

    def save(name, log):
        folders = [Path(folder)] if (folder := os.environ.get("LAB_LOGS")) else []
        if request.config.getoption("save_corpus") and (CORPUS / f"{name}.yaml").exists():
            folders.append(CORPUS)
        for folder in folders:
            if isinstance(log, str):
                files = {folder / f"{name}.log": log}
            else:
                shutil.rmtree(folder / name, ignore_errors=True)  # torchrun's names are random
                files = {folder / name / path: text for path, text in log.items()}
            for path, text in files.items():
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_text(neutral(text))

    return save
