about: Rank 1 forks 48 DataLoader workers in a cgroup that allows 48 tasks.
expect:
  verdict: [diagnosed, uncertain]
  outcome: failed
  cause: process-limit
  first_fault:
    line: 34
    rank: 1
    frame:
      file: train.py
      line: 17
      function: <module>
      source: list(DataLoader(range(48), num_workers=48))
