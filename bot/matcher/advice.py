"""What fits this job's environment: which fixes, and how to get a missing error."""

from collections.abc import Mapping

from bot.answer import Advice
from kb.format import formats
from kb.schema import Case, Fix


def fitting_fixes(case: Case, facts: Mapping[str, str]) -> tuple[Fix, ...]:
    """Those for this environment or for any. Where the log does not show it, all that might fit."""
    system = facts.get("os")
    places = {facts.get("container"), facts.get("scheduler"), system}
    places |= {"notebook"} if "notebook" in facts else set()
    named = {place for fix in case.fixes for place in fix.where}
    if places & named:
        fitting = [fix for fix in case.fixes if not fix.where or places & set(fix.where)]
        if "container" not in facts and system != "windows":  # then it is a plain machine too
            fitting += [fix for fix in case.fixes if "bare" in fix.where and fix not in fitting]
    else:
        unlikely = {"windows", "wsl", "macos", "notebook"} if system else set()
        if "container" in facts or "scheduler" in facts:
            unlikely |= {"docker", "kubernetes", "slurm"}
        fitting = [fix for fix in case.fixes if not fix.where or set(fix.where) - unlikely]
    return tuple(fitting or case.fixes)


def how_to_get_the_log(facts: Mapping[str, str], cut_off: bool) -> tuple[Advice, ...]:
    keys = [
        "cut off" if cut_off else "summary",
        facts.get("launcher", "unknown"),
        facts.get("scheduler"),
    ]
    return tuple(
        Advice(fix.text, fix.command) for key in keys for fix in formats().get_the_log(key or "")
    )
