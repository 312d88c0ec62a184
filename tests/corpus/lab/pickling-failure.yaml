about: mp.spawn is given a lambda, and fails before it starts a rank.
expect:
  verdict: diagnosed
  outcome: failed
  cause: pickling-failure
  first_fault:
    line: 28
    rank: null
    frame:
      file: train.py
      line: 23
      function: main
      source: 'mp.spawn(work, args=(lambda x: torch.mul(x, 2),), nprocs=2)'
