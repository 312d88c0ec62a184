about: Rank 1 passes ulimit -t and dies of SIGXCPU, and the only worker's traceback is that of rank 0, a victim.
expect:
  verdict: diagnosed
  outcome: failed
  cause: time-limit
  first_fault:
    line: [15, 50]
    rank: 1
    frame: null
