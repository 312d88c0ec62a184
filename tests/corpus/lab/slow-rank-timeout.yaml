about: Rank 0 sleeps past the group's timeout and prints nothing, while rank 1 reports the timeout.
expect:
  verdict: uncertain
  outcome: failed
  cause: slow-rank-timeout
  first_fault:
    line: 13
    rank: 0
    frame:
      file: train.py
      line: 19
      function: <module>
      source: dist.all_reduce(torch.ones(1), group=group)
