"""What the pre-flight script's output says for and against each cause."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from bot.answer import Measurement
from kb.check import Check
from kb.schema import Case

# Log-odds. They are set by reason and not fitted, as no public data pairs logs with node checks:
# a proof (400 to 1) outweighs any likely signature, a risky setting (50 to 1) settles a close
# call, and a PASS (1 to 4.5) only lowers, since a high limit does not rule out a leak.
PROOF, RISK, WARNING, PASSED = 6.0, 3.9, 0.7, -1.5
_EVEN_ALONE = 3.0  # so that a proof alone is sure, and a risky setting is not
_ELSEWHERE = 0.4  # the share that is left when the output is from another machine
_CONTAINER_ID = re.compile(r"[0-9a-f]{12}")


@dataclass(frozen=True)
class CheckResult:
    """The measurement that counts most for a cause."""

    measurement: Measurement
    odds: float
    elsewhere: bool  # it is from another machine than the log

    @property
    def failed(self) -> bool:
        return self.measurement.status == "FAIL"


def result_for(
    case: Case,
    measurements: Sequence[Measurement],
    checks: Mapping[str, Check],
    hosts: Collection[str],
) -> CheckResult | None:
    own = [
        each
        for each in measurements
        if each.status != "SKIP" and each.check in checks_for(case, checks)
    ]
    here = [each for each in own if not is_elsewhere(each, hosts)]
    results = [
        CheckResult(each, _odds(each, checks[each.check]) * (1 if here else _ELSEWHERE), not here)
        for each in here or own
    ]
    return max(results, key=lambda result: result.odds, default=None)


def against_each_other(results: Sequence[CheckResult | None]) -> list[CheckResult | None]:
    """Once a fault is proven, a risky setting, which many healthy nodes have, explains no more."""
    if not any(each and each.odds == PROOF for each in results):
        return list(results)
    return [replace(each, odds=WARNING) if each and each.odds == RISK else each for each in results]


def confidence_alone(result: CheckResult | None) -> float:
    """With no failure to explain, a failed check has nothing to be weighed against but itself."""
    return 1 / (1 + math.exp(_EVEN_ALONE - (result.odds if result else 0)))


def checks_for(case: Case, checks: Mapping[str, Check]) -> list[str]:
    """A cause's general case stands for all of it, so every check of that cause bears on it."""
    of_cause = [key for key, check in checks.items() if case.general and check.cause == case.cause]
    return [key for key in dict.fromkeys([*case.checks, *of_cause]) if key in checks]


def case_for(check: Check, cases: Mapping[str, Case]) -> Case | None:
    """The case that a FAIL points to when no log does."""
    return max(
        (case for case in cases.values() if case.cause == check.cause),
        key=lambda case: (check.id in case.checks, case.general, -len(case.checks)),
        default=None,
    )


def is_elsewhere(measurement: Measurement, hosts: Collection[str]) -> bool:
    names = {_short(host) for host in hosts if not re.fullmatch(r"localhost|[\d.]+", host)}
    if all(map(_CONTAINER_ID.fullmatch, [*names, measurement.host])):
        return False  # each new container has a new name
    return bool(names) and _short(measurement.host) not in names


def remarks(measurements: Sequence[Measurement], hosts: Collection[str]) -> Iterator[str]:
    """Sentences about where the output came from, and about nodes that differ from the rest."""
    ran_on = sorted({each.host for each in measurements})
    if hosts and ran_on and not {_short(h) for h in hosts} & {_short(h) for h in ran_on}:
        counts_less = all(is_elsewhere(each, hosts) for each in measurements)
        yield (
            f"The script ran on {_some(ran_on)}, but the log is from {_some(sorted(hosts))}."
            + (" Its results count for less: run it where the job ran." if counts_less else "")
        )
    by_check: dict[str, list[Measurement]] = defaultdict(list)
    for each in measurements:
        by_check[each.check].append(each)
    for check, results in by_check.items():
        failed = [each.host for each in results if each.status == "FAIL"]
        passed = sum(each.status == "PASS" for each in results)
        if 0 < len(failed) <= passed:
            odd = _some(failed)
            yield f"The odd node out is {odd}: {check} fails there and passes on {passed}."
        elif len(results) > 2 and not failed:
            yield from _odd_values(check, results)


def _odd_values(check: str, results: Sequence[Measurement]) -> Iterator[str]:
    """One node with another driver, limit or count, where all the others agree."""
    for key in results[0].values:
        counts = Counter(each.values.get(key) for each in results)
        if len(counts) == 2 and min(counts.values()) == 1 and None not in counts:
            (usual, _), (odd, _) = counts.most_common()
            host = next(each.host for each in results if each.values.get(key) == odd)
            if not re.search(r"used|free|avail|current|peak|uptime", key):
                yield f"The odd node out is {host}: {check} has {key}={odd}, the others {usual}."


def _odds(measurement: Measurement, check: Check) -> float:
    if measurement.status == "FAIL":
        return PROOF if check.proves else RISK
    return WARNING if measurement.status == "WARN" else PASSED


def _short(host: str) -> str:
    return host.lower().split(".")[0]


def _some(names: Sequence[str]) -> str:
    return ", ".join(names[:4]) + (f" and {len(names) - 4} more" if len(names) > 4 else "")
