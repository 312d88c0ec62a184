about: Two ranks that were started with setsid finish after their terminal closes.
expect:
  verdict: no-failure
  outcome: finished
  cause: null
  first_fault: null
