"""What a brief keeps of a log that is far too long for it."""

import re
from dataclasses import replace
from html.parser import HTMLParser

import cmarkgfm
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks import logs
from benchmarks.brief import rows_of
from bot.brief import brief_of
from bot.examples import EXAMPLES
from bot.intake.excerpt import read_text
from kb.parse import parse_case
from tests.samples import JOB
from tests.service.logs import OUT_OF_MEMORY, SECRET, UNEXPLAINED

STEPS = logs.steps(3000)


def word(number):
    return "w" + str(number).translate(str.maketrans("0123456789", "abcdefghij"))


def chatter(count):
    """No two lines are alike."""
    return "".join(f"the {word(n)} service reports {word(n * 7)} today\n" for n in range(count))


def frames(count, name="layer"):
    return "".join(
        f'  File "/opt/env/lib/python3.11/site-packages/nets/{name}_{word(n)}.py", line {n + 1}, '
        f"in forward\n    hidden = self.{word(n)}(hidden)\n"
        for n in range(count)
    )


def test_it_says_whose_problem_it_is(brief):
    assert "Not as it is. The problem is in how the job is installed or launched." in brief(JOB)


def test_a_short_log_comes_whole(brief):
    log = "loading data\n" * 9 + UNEXPLAINED
    rows = rows_of(brief(log))
    assert [number for number, _ in rows] == list(range(1, 14))
    assert rows[-1][1].endswith("◀ first fault")


def test_a_deep_chain_keeps_its_top_the_users_frames_and_each_exception(brief):
    log = (
        f"{STEPS}reading shard 17 of the corpus\nTraceback (most recent call last):\n"
        f'  File "train.py", line 9, in <module>\n    main()\n{frames(90)}'
        f'  File "data.py", line 41, in collate\n    rows = stack(batch)\n{frames(90, "op")}'
        "KeyError: 'label'\n\nThe above exception was the direct cause of the following exception:"
        f"\n\nTraceback (most recent call last):\n{frames(90, 'hook')}"
        f"RuntimeError: the loader gave up\n{chatter(900)}the very last line\n"
    )
    shown = "\n".join(text for _, text in rows_of(brief(log)))
    expected = [
        "reading shard 17", "Traceback (most", '"train.py", line 9', '"data.py", line 41',
        "rows = stack(batch)", f"op_{word(89)}", "KeyError: 'label'", "direct cause",
        "the loader gave up", "the very last line",
    ]  # fmt: skip
    places = [shown.index(each) for each in expected]
    assert places == sorted(places)


def test_a_traceback_that_is_cut_off_keeps_its_frames(brief):
    made = brief(STEPS + OUT_OF_MEMORY.rpartition("torch.Out")[0])
    assert [text.strip() for _, text in rows_of(made)[-2:]] == [
        'File "train.py", line 88, in <module>',
        "loss.backward()",
    ]


def test_an_error_that_we_think_was_survived_is_there_for_the_reader_to_judge(brief):
    caught = logs.traceback("ValueError: shard 12 is empty", None, outer="load")
    made = brief(chatter(900) + caught + STEPS + OUT_OF_MEMORY)
    assert any("shard 12 is empty" in text for _, text in rows_of(made))
    assert "Not the fault, line 930" in made


def test_earlier_attempts_and_the_runs_history(brief):
    restart = "I0301 10:30:05.1 77 api.py:889] Worker group FAILED. will restart worker group\n"
    first = STEPS + "Saving model checkpoint to out/ckpt-2900\n" + logs.traceback(logs.FAULT, 3)
    second = f"Resuming training from out/ckpt-2900\n{chatter(500)}{STEPS}{OUT_OF_MEMORY}"
    made = brief(first + restart + second)
    shown = "\n".join(text for _, text in rows_of(made))
    for line in ("Too many open files", "will restart", "Resuming training from", "Saving model"):
        assert line in shown
    assert "First faults of earlier attempts: 1: line 3031" in made


def test_many_ranks_are_summed_up(brief):
    ends = [logs.traceback(logs.FAULT if n == 37 else logs.LOST, n) for n in range(64)]
    made = brief(*ends, names=[f"rank{n}.log" for n in range(64)])
    assert "Ranks: 37 failed first; 0-36,38-63 lost a peer." in made
    assert "## Log `rank37.log`" in made
    assert re.search(r"Of \d+ of the 64 files, no line is shown", made)


def test_a_silent_ranks_last_words(brief):
    timeout = (
        "[rank{0}]:[E301 10:30:05.1 ProcessGroupNCCL.cpp:616] [Rank {0}] Watchdog caught "
        "collective operation timeout: WorkNCCL(SeqNum=9, OpType=ALLREDUCE, NumelIn=1, NumelOut=1,"
        " Timeout(ms)=600000) ran for 600031 milliseconds before timing out.\n"
    )
    log = f"world size: 4\n{chatter(400)}[rank2]: uploading samples to the bucket\n{chatter(900)}"
    made = brief(log + "".join(timeout.format(rank) for rank in (0, 1, 3)))
    assert "[rank2] uploading samples to the bucket" in made


def test_the_command_the_settings_and_the_platform(brief):
    start = (
        "+ torchrun --nproc_per_node 8 train.py --lr 3e-4 --bf16 --max_length 4096\n"
        "Setting CUDA_VISIBLE_DEVICES=0,1,2,3\nPyTorch version: 2.4.0\nGPU 0: NVIDIA H100 80GB\n"
        "Namespace(seed=1, per_device_train_batch_size=32, dataloader_num_workers=16)\n"
        "  micro_batch_size ........ 4\nYou can set --num_workers to a lower value\n"
    )
    advice = "For debugging consider passing CUDA_LAUNCH_BLOCKING=1\n"
    made = brief(chatter(200) + start + STEPS + OUT_OF_MEMORY + advice)
    for line in start.splitlines()[0], "PyTorch version: 2.4.0", "NVIDIA H100":
        assert line in made
    assert (
        "Settings: nproc_per_node=8, lr=3e-4, max_length=4096, CUDA_VISIBLE_DEVICES=0,1,2,3, "
        "per_device_train_batch_size=32, dataloader_num_workers=16, micro_batch_size=4\n"
    ) in made


def test_an_earlier_line_that_holds_the_errors_figure(brief):
    log = f"{chatter(600)}the tokenizer has 50265 entries\n{chatter(900)}"
    made = brief(log + logs.traceback("IndexError: index 50265 is out of bounds", None))
    assert "the tokenizer has 50265 entries" in made


def test_trends_of_loss_and_memory_and_where_the_loss_was_lost(brief):
    made = brief(
        "".join(
            f"step {n} loss {'nan' if n > 700 else 9 - n / 100} max mem: {1000 + n}\n"
            for n in range(1, 1001)
        )
    )
    assert "loss: 8.99 (line 1, step 1), 7.88 (line 112, step 112)" in made
    assert re.search(r"max mem: 1001 \(line 1\), .* 2000 \(line 1000\)", made)
    assert {700, 701} <= {number for number, _ in rows_of(made)}


def test_listings_give_way_and_repeats_are_counted(brief):
    model = "".join(f"  ({word(n)}): Linear(in_features=8, out_features=8)\n" for n in range(400))
    unreadable = "".join(f"cannot open the image val/{n}.jpg\n" for n in range(130))
    made = brief(f"{chatter(300)}freezing the encoder\n{model}{unreadable}{UNEXPLAINED}")
    assert "freezing the encoder" in made
    assert "Linear(" not in made
    assert "val/129.jpg  (×130)" in made


def test_measurements_the_users_words_and_a_sites_case(brief):
    case = parse_case(
        "our-quota.yaml",
        b"id: our-quota\ncause: our-quota\ntitle: Our GPUs are shared\nsummary: Book one."
        b"\nsignatures: [{match: 'CUDA out of memory', strength: likely}]\nfixes: [{text: Ask.}]",
        [],
    )
    engine = brief.engine.with_cases([case])
    measured = "FAIL shm-size host=node7 size_mb=64 -- /dev/shm is small\n"
    made = brief(STEPS + OUT_OF_MEMORY, measured, engine=engine, said=["A smaller batch failed."])
    assert "- A smaller batch failed." in made
    assert "size_mb=64" in made.partition("## Measured on the node")[2]
    assert made.partition("may not apply\n\n")[2].startswith("- Our GPUs are shared")


def test_secrets_are_masked(brief):
    command = f"python train.py --hub_token {SECRET} --lr 0.1\n"
    assert SECRET not in brief(command + STEPS + logs.traceback(f"KeyError: '{SECRET}'", 0))


class Outside(HTMLParser):
    """The tags of a page, and its text outside code."""

    def __init__(self, markdown):
        super().__init__()
        self.tags, self.text, self._depth = set(), "", 0
        self.feed(cmarkgfm.github_flavored_markdown_to_html(markdown))

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self._depth += tag == "code"

    def handle_endtag(self, tag):
        self._depth -= tag == "code"

    def handle_data(self, data):
        self.text += "" if self._depth else data


PIECES = st.sampled_from(
    [
        *(path.read_text() for path in (EXAMPLES["killed"].path, EXAMPLES["sixteen-ranks"].path)),
        OUT_OF_MEMORY,
        chatter(300),
        "```\n# INTRUDER\n[INTRUDER](http://a.example)\n",
        "`" * 1500 + "INTRUDER\n",
        logs.traceback("ValueError: ``` INTRUDER <b>" + "`x" * 2000, 1),
        f'Traceback (most recent call last):\n  File "`INTRUDER{"`" * 300}.py", line 1, in f\n',
        "Saving model checkpoint to out/INTRUDER/1\n",
        f"batch_size={'`' * 100}INTRUDER memory: 1 GB\n",
        "FAIL shm-size host=INTRUDER size_mb=64 -- ```" + "`" * 400 + "\n",
        "".join(f"ERROR {word(n)} {word(n + 1)} failed {'é' * 300}\n" for n in range(60)),
    ]
)


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.lists(st.lists(PIECES, min_size=1, max_size=6), min_size=1, max_size=3))
def test_any_log_fits_and_its_text_stays_code(brief, files):
    names = [f"INTRUDER`{n}{'`_' * 100}.log" for n in range(len(files))]
    page = Outside(brief(*map("".join, files), names=names))
    assert "INTRUDER" not in page.text
    assert page.tags <= {"h1", "h2", "p", "ul", "li", "pre", "code"}


def test_a_picture_of_the_same_error_gives_way_to_the_text_as_in_the_answer(brief):
    picture = replace(read_text("shot.png", OUT_OF_MEMORY), is_a_picture=True)
    excerpts = [picture, read_text("job.log", OUT_OF_MEMORY)]
    made = brief_of(brief.engine, excerpts, brief.engine.diagnose(excerpts))
    assert "## Log `job.log`" in made and "## Log `shot.png`" not in made
