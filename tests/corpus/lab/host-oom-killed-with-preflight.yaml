about: Rank 2 dies of a bare SIGKILL, and the pre-flight script finds the kill at the cgroup's memory limit.
expect:
  verdict: diagnosed
  outcome: failed
  cause: host-oom
  first_fault:
    source: host-oom-killed-with-preflight/train.log
    line: [16, 58]
    rank: 2
    frame: null
  decided_by:
    status: FAIL
    check: [oom-kills, memory-cgroup]
