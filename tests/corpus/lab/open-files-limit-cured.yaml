about: Two ranks finish under a higher limit on open files, and their last words share a line.
expect:
  verdict: no-failure
  outcome: finished
  cause: null
  first_fault: null
