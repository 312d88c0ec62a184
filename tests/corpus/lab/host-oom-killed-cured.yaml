about: Three ranks finish under a higher memory limit, and two of their lines run together.
expect:
  verdict: no-failure
  outcome: finished
  cause: null
  first_fault: null
