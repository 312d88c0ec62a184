"""Finds the nodes where hardware faults of different jobs meet more often than chance allows.

Each node is compared with the others. The worst is taken first and its faults are then explained,
so that the nodes which only shared jobs with it are cleared.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from bot.cluster import nodes
from bot.cluster.report import JobRow, Suspect
from kb.schema import Blame, Rerun

_FALSE_ALARMS = 0.05  # the chance that a report on sound nodes names one
# Until the other nodes show their own rate, 1 job in 20 has a hardware fault on a node.
_PRIOR_FAULTS, _PRIOR_JOBS = 0.5, 10
_MOST_ALIKE = 4  # more nodes with the same evidence share a switch, a filesystem or a user


@dataclass(frozen=True)
class _Fault:
    job: int  # its row
    among: frozenset[str]  # it happened on one of these

    @property
    def is_placed(self) -> bool:
        return len(self.among) == 1


@dataclass
class _Use:
    """The jobs that are known to have run on one node, or on all."""

    jobs: int = 0
    width: int = 0  # their nodes, summed: a wide job is likelier to meet a fault somewhere


@dataclass
class _Cluster:
    use: dict[str, _Use] = field(default_factory=dict)
    width: int = 0
    faults: list[_Fault] = field(default_factory=list)


def suspects_in(rows: Sequence[JobRow]) -> list[Suspect]:
    cluster = _cluster_of(rows)
    trials = 2 * sum(use.jobs > 1 for use in cluster.use.values())  # each is weighed two ways
    threshold = _FALSE_ALARMS / max(1, trials)
    found: list[Suspect] = []
    while weighed := [each for each in _weighed(cluster, rows) if each.chance < threshold]:
        worst = min(weighed, key=lambda each: (each.chance, each.host))
        alike = [each for each in weighed if (each.jobs, each.chance) == (worst.jobs, worst.chance)]
        hosts = sorted(each.host for each in alike)
        if len(alike) <= _MOST_ALIKE:
            for each in sorted(alike, key=lambda each: each.host):
                others = tuple(host for host in hosts if host != each.host)
                found.append(each.model_copy(update={"together_with": others}))
        cluster.faults = [each for each in cluster.faults if each.among.isdisjoint(hosts)]
    return found


def _cluster_of(rows: Sequence[JobRow]) -> _Cluster:
    cluster = _Cluster()
    for index, row in enumerate(rows):
        last = frozenset(nodes.expanded(row.nodes or row.host or ""))
        failed = [frozenset(nodes.expanded(each)) for each in row.failed_nodes]
        if row.blame is Blame.HARDWARE or row.rerun is Rerun.ELSEWHERE:
            failed.append(frozenset(nodes.expanded(row.host or "")) or last)
        cluster.faults += [_Fault(index, among) for among in dict.fromkeys(failed) if among]
        used = last.union(*failed)
        cluster.width += len(used)
        for host in used:
            use = cluster.use.setdefault(host, _Use())
            use.jobs += 1
            use.width += len(used)
    return cluster


def _weighed(cluster: _Cluster, rows: Sequence[JobRow]) -> Iterator[Suspect]:
    """Faults that name the node are weighed alone too, or wide jobs would drown them."""
    by_host: dict[str, list[_Fault]] = {}
    for fault in cluster.faults:
        for host in fault.among:
            by_host.setdefault(host, []).append(fault)
    all_placed = sum(fault.is_placed for fault in cluster.faults)
    all_unplaced = len(cluster.faults) - all_placed
    for host, faults in by_host.items():
        jobs = sorted({fault.job for fault in faults})
        if len(jobs) < 2:
            continue
        use = cluster.use[host]
        placed = sum(fault.is_placed for fault in faults)
        # The chance, for one job on a sound node, of each kind of fault.
        elsewhere = cluster.width - use.jobs + _PRIOR_JOBS
        placed_rate = (all_placed - placed + _PRIOR_FAULTS) / elsewhere
        width = use.width / use.jobs
        unplaced = all_unplaced - (len(faults) - placed) + _PRIOR_FAULTS * (width > 1)
        rate = placed_rate + width * unplaced / (cluster.width - use.width + _PRIOR_JOBS)
        by_name = _at_least(placed, use.jobs, placed_rate) if placed > 1 else 1
        yield Suspect(
            host=host,
            jobs=tuple(rows[job].id for job in jobs),
            named_in=placed,
            jobs_seen=use.jobs,
            expected=round(min(1, rate) * use.jobs, 2),
            chance=min(by_name, _at_least(len(jobs), use.jobs, rate)),
            together_with=(),
        )


def _at_least(hits: int, tries: int, rate: float) -> float:
    """The binomial distribution's upper tail."""
    if hits <= tries * rate:
        return 1.0
    logs = (
        math.lgamma(tries + 1) - math.lgamma(k + 1) - math.lgamma(tries - k + 1)
        + k * math.log(rate) + (tries - k) * math.log1p(-rate)
        for k in range(hits, tries + 1)
    )  # fmt: skip
    return sum(map(math.exp, logs))
