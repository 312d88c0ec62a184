"""Pieces of logs that only the reader's tests share."""

LIMIT = "slurmstepd: error: *** JOB 7 ON n1 CANCELLED AT {} DUE TO TIME LIMIT ***\n"
BAR = "{0}%|##| {0}/100 [00:09<00:09, 9.00it/s]\n"


def plain_steps(first, last):
    return "".join(f"step {n} loss 1.{n}\n" for n in range(first, last))


def cause_of(answer):
    return answer["diagnoses"][0]["cause"] if answer["diagnoses"] else None
