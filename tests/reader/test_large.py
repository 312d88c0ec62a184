"""Long, hostile and odd input gets an answer, and keeps little in memory."""

from bot.intake.excerpt import read_text
from tests.samples import (
    JOB,
    OPEN_FILES,
    OWN_BUG,
    answer_from,
    fault_in,
    steps,
    traceback,
    watchdog,
)


def test_fault_in_the_middle_keeps_its_line_number_and_little_else():
    excerpt = read_text("log", steps(1000) * 40 + traceback(OWN_BUG, 3) + steps(1000) * 40)
    assert answer_from([excerpt])["first_fault"]["line"] == 40_007
    assert excerpt.total_lines == 80_007
    assert len(excerpt.lines) < 2000


def test_silent_rank_among_many_under_nccl_chatter():
    def rank_log(n):
        info = f"node{n // 8}:{500 + n}:{600 + n} [{n % 8}] NCCL INFO "
        return (
            f"{info}comm 0x55 rank {n} nranks 128 cudaDev {n % 8} - Init COMPLETE\n"
            + f"{info}Channel 03/0 : 4[4] -> 5[5] via P2P/CUMEM\n" * 200
            + watchdog(n) * (n != 77)
        )

    logs = {f"out.{n}": rank_log(n) for n in range(128)}
    fault = fault_in(**logs)
    assert (fault["rank"], fault["host"]) == (77, "node9")
    assert fault_in("".join(logs.values()))["rank"] == 77


def test_error_inside_one_huge_line():
    fault = fault_in("step done " * 300_000 + " ".join(JOB.split()) + " x" * 1_000_000)
    assert (fault["line"], fault["text"]) == (1, OPEN_FILES)


def test_endless_exception_chain():
    link = "\nDuring handling of the above exception, another exception occurred:\n\n"
    fault = fault_in(traceback(OWN_BUG) + (link + traceback("ValueError: again")) * 2000)
    assert fault["text"] == OWN_BUG
