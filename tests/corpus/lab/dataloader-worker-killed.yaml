about: The kernel kills rank 1's DataLoader worker at the cgroup's memory limit.
expect:
  verdict: [diagnosed, uncertain]
  outcome: failed
  cause: host-oom
  first_fault:
    line: 26
    rank: 1
    frame:
      file: train.py
      line: 19
      function: <module>
      source: list(DataLoader([0], num_workers=1, collate_fn=decode))
