about: torch.distributed.launch passes --local-rank to a script that knows only --local_rank.
expect:
  verdict: diagnosed
  outcome: failed
  cause: local-rank-argument
  first_fault:
    line: 15
    rank: [1, null]
    frame: null
