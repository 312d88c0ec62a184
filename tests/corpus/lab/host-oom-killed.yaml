about: The kernel kills rank 2 at the cgroup's memory limit, and the only worker's traceback is that of rank 1, a victim.
expect:
  verdict: uncertain
  outcome: failed
  cause: host-oom
  first_fault:
    line: [16, 58]
    rank: 2
    frame: null
