about: Rank 1's DataLoader worker is killed, and the pre-flight script finds the kill at the cgroup's memory limit.
expect:
  verdict: diagnosed
  outcome: failed
  cause: host-oom
  first_fault:
    source: dataloader-worker-killed-with-preflight/train.log
    line: 26
    rank: 1
    frame:
      file: train.py
      line: 19
      function: <module>
      source: list(DataLoader([0], num_workers=1, collate_fn=decode))
  decided_by:
    status: FAIL
    check: [oom-kills, memory-cgroup]
