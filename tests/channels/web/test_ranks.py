from dataclasses import replace

from bot.answer import Answer, FirstFault, RankState
from bot.channels.web.ranks import MAX_CELLS, picture


def job(first, victims, world=None):
    states = [RankState(first, f"node{first // 8}", "first", "failed first")]
    states += [RankState(n, f"node{n // 8}", "victim", "timed out") for n in victims if n != first]
    return Answer("unknown", ranks=tuple(states), facts={"world_size": str(world or "")})


def test_a_small_job_is_grouped_by_host():
    drawn = picture(job(9, range(16)))
    assert [(host, len(cells)) for host, cells in drawn.groups] == [("node0", 8), ("node1", 8)]
    assert drawn.legend[1] == ("victim", "Ranks 0–8, 10–15", "timed out")


def test_a_large_job_shows_the_ranks_that_said_nothing():
    drawn = picture(job(517, range(0, 1024, 2), world=1024))
    assert (drawn.dense, drawn.drawn) == (True, 1024)
    assert [who for _, who, _ in drawn.legend] == ["Rank 517", "512 ranks", "511 ranks"]


def test_a_huge_job_is_drawn_around_its_first_fault():
    drawn = picture(job(70_000, [0], world=100_000))
    assert (drawn.total, drawn.drawn) == (100_000, MAX_CELLS)
    assert [cell.rank for cell in drawn.groups[0][1] if cell.role == "first"] == [70_000]


def test_without_a_world_size_every_rank_up_to_the_highest_named_is_drawn():
    fault = FirstFault("log", 1, "", among=((0, "node0"), (1, "node0"), (3, "node0")))
    drawn = picture(replace(job(1, []), first_fault=fault))
    assert (drawn.total, drawn.exact) == (4, False)
    assert drawn.legend[1:] == (
        ("silent", "Ranks 0, 3", "reported no error"),
        ("silent", "Rank 2", "nothing in the log"),
    )


def test_one_process_gets_no_picture():
    assert picture(job(0, [])) is None
