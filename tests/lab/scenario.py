"""One row of the lab: a job, what breaks it, what must be said about it, and what cures it."""

from dataclasses import dataclass
from textwrap import dedent

TORCHRUN = "torchrun --nproc-per-node=2 train.py"
EVERY_RANK = (0, 1, 2)  # they all fail alike, and any may be first
NO_RANK = (None,)
UNCHECKED = None

IMPORTS = """\
import argparse, ctypes, functools, os, threading, time
from datetime import timedelta
from pathlib import Path

import torch
import torch.distributed as dist
import torch.multiprocessing as mp
from torch import nn
from torch.nn.parallel import DistributedDataParallel as DDP
from torch.utils.data import DataLoader

"""
START = 'dist.init_process_group("gloo")\nrank = dist.get_rank()\n'
# While DDP keeps the group alive, a Gloo thread can abort the interpreter's shutdown, so skip that.
FINISH = """
dist.all_reduce(torch.ones(1))
dist.barrier()
print("training finished", flush=True)
dist.destroy_process_group()
os._exit(0)
"""


def script(body="", start=START, finish=FINISH):
    return IMPORTS + start + dedent(body) + finish


@dataclass(frozen=True, kw_only=True)
class Scenario:
    case: str  # the case that must come first
    job: str = script()  # train.py
    fault: str = ""  # shell commands that break the node, one a line
    command: str = TORCHRUN
    ranks: tuple | None = UNCHECKED  # the first fault's rank is one of these
    check: str | None = None  # must FAIL on the broken node
    check_under: str = ""  # what the job's command starts with, where that is part of the fault
    verdict: str = "diagnosed"  # the least that the log and the checks must reach
    advice: str  # words of the case's fix, which the next three carry out
    fix: str = ""  # shell commands
    edit: tuple[str, str] | None = None  # a replacement in train.py
    fixed_command: str | None = None
    cgroup: str | None = None
    programs: tuple[str, ...] = ()  # that it runs, beyond those of every node
    needs: tuple[tuple[str, str], ...] = ()  # (a shell probe, what its failure shows missing)
