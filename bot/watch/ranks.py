"""Finds a job's ranks among the processes under its launcher."""

import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from bot.parse.stacks import as_python_prints
from bot.watch import pyspy
from bot.watch.processes import Children, children_by_parent, environment_of, is_python
from kb.kinds import Kind

# The first that is set counts: a launcher's own, and then that of whatever started the launcher.
_RANK = ("RANK", "OMPI_COMM_WORLD_RANK", "PMIX_RANK", "PMI_RANK", "SLURM_PROCID")
_WORLD_SIZE = ("WORLD_SIZE", "OMPI_COMM_WORLD_SIZE", "PMI_SIZE", "SLURM_STEP_NUM_TASKS")
_NODE = ("NODE_RANK", "GROUP_RANK", "SLURM_NODEID")

Environment = Mapping[str, str]


@dataclass(frozen=True)
class Rank:
    pid: int
    number: int
    world_size: int | None
    workers: Sequence[int]  # the pids of its Python children


def ranks_under(pids: Sequence[int]) -> list[Rank]:
    """Each of `pids` is a launcher, a script that started one, or a rank itself."""
    children = children_by_parent()
    # One of `pids` may be the user's own shell, and this process is no rank.
    children[os.getppid()] = [pid for pid in children.get(os.getppid(), ()) if pid != os.getpid()]
    candidates = (rank for pid in pids for rank in _rank_pids(pid, children))
    environments = _without_helpers({pid: environment_of(pid) for pid in candidates})
    found = list(environments)
    numbers = [_number(environments[pid], _RANK) for pid in found]
    world = max((_number(each, _WORLD_SIZE) or 0 for each in environments.values()), default=0)
    if None in numbers or len(set(numbers)) < len(numbers):
        # `mp.spawn` and Lightning give ranks later, in the order in which they start processes.
        node = max((_number(each, _NODE) or 0 for each in environments.values()), default=0)
        numbers = [node * len(found) + place for place in range(len(found))]
        world = world if world >= (node + 1) * len(found) else 0
    ranks = (
        Rank(pid, number or 0, world or None, list(_pythons_under(pid, children)))
        for pid, number in zip(found, numbers, strict=True)
    )
    return sorted(ranks, key=lambda rank: rank.number)


def _without_helpers(environments: dict[int, Environment]) -> dict[int, Environment]:
    """A launcher numbers all of its ranks or none. A busy helper's stack may not give it away."""
    for name in _RANK:
        if numbered := {pid: each for pid, each in environments.items() if name in each}:
            return numbered
    return environments


def _rank_pids(pid: int, children: Children) -> Iterator[int]:
    below = list(_pythons_under(pid, children))
    if not is_python(pid):
        yield from (rank for child in below for rank in _rank_pids(child, children))
        return
    environment = environment_of(pid)
    started = [
        child for child in below if _identity(environment_of(child)) != _identity(environment)
    ]
    if started:
        yield from [pid] * _is_lightnings_first_rank(started)
        yield from (rank for child in started for rank in _rank_pids(child, children))
        return
    frames = [as_python_prints(frame) for frame in pyspy.main_thread(pid)]
    kinds = frozenset().union(*(frame.kinds for frame in frames))
    if Kind.WORKER_FRAME in kinds:
        return
    only_waits = "LOCAL_RANK" not in environment and frames and Kind.RUNS_A_PROGRAM in kinds
    if Kind.LAUNCHER_FRAME in kinds or (only_waits and below):
        yield from (rank for child in below for rank in _rank_pids(child, children))
    else:
        yield pid


def _pythons_under(pid: int, children: Children) -> Iterator[int]:
    """The nearest ones, past any shells between."""
    for child in children.get(pid, ()):
        yield from [child] if is_python(child) else _pythons_under(child, children)


def _identity(environment: Environment) -> list[str | None]:
    """A rank's workers inherit this, and a launcher gives each rank its own."""
    return [environment.get(name) for name in (*_RANK, "LOCAL_RANK")]


def _is_lightnings_first_rank(started: Sequence[int]) -> bool:
    """Its script starts the other ranks, and goes on as local rank 0 itself."""
    environments = [environment_of(pid) for pid in started]
    local_ranks = {each.get("LOCAL_RANK") for each in environments}
    by_torchrun = any("TORCHELASTIC_RUN_ID" in each or "RANK" in each for each in environments)
    return not by_torchrun and local_ranks.isdisjoint({"0", None})


def _number(environment: Environment, names: Sequence[str]) -> int | None:
    values = (environment.get(name, "") for name in names)
    return next((int(value) for value in values if value.isdecimal()), None)
