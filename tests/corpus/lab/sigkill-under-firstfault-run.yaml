about: The job's own output under firstfault run, where the kernel kills rank 1 at the cgroup's memory limit.
expect:
  verdict: uncertain
  outcome: failed
  cause: host-oom
  first_fault:
    line: [15, 50]
    rank: 1
    frame: null
