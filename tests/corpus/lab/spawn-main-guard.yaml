about: mp.spawn is called with no main guard, so both children fail as they import the script.
expect:
  verdict: diagnosed
  outcome: failed
  cause: spawn-main-guard
  first_fault:
    line: [43, 44]
    rank: [0, null]
    frame:
      file: train.py
      line: 21
      function: <module>
      source: mp.spawn(work, args=(torch.abs,), nprocs=2)
