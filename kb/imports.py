"""Which package provides which import, from kb/imports.yaml.

A name in a log is never taken for a package's: a private module's name may be a stranger's package.
"""

import sys
from functools import cache
from pathlib import Path

from kb.data import read_data
from kb.spelling import meant_among, well_known_owners

FILE = Path(__file__).parent / "imports.yaml"


@cache
def packages() -> dict[str, str | None]:
    """By module. None for one that is well known, and that no plain install provides."""
    return dict(read_data(FILE))


def package_of(module: str) -> str | None:
    parts = module.split(".")
    parents = (".".join(parts[:n]) for n in range(len(parts), 0, -1))
    return next((packages()[name] for name in parents if name in packages()), None)


def intended_module(module: str) -> str | None:
    """The well-known module that this name is one slip of the hand away from."""
    known = {name.partition(".")[0] for name in packages()} | sys.stdlib_module_names
    known |= {name for name in well_known_owners() if "." in name}
    # Another ending makes somebody's own module: `dataset`, `networks` and `tools` are no slips
    # for `datasets`, `networkx` and `toolz`.
    alike = (
        name
        for name in known
        if (name[0], name[-1]) == (module[0], module[-1]) or sorted(name) == sorted(module)
    )
    return meant_among(module, alike)
