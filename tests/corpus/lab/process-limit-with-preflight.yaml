about: Rank 1 cannot fork, and the pre-flight script finds that the cgroup refused it, not the ulimit.
expect:
  verdict: diagnosed
  outcome: failed
  cause: process-limit
  first_fault:
    source: process-limit-with-preflight/train.log
    line: 34
    rank: 1
    frame:
      file: train.py
      line: 17
      function: <module>
      source: list(DataLoader(range(48), num_workers=48))
  decided_by:
    status: FAIL
    check: pids-cgroup
