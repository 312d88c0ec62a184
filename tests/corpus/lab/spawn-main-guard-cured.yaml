about: Two ranks of mp.spawn finish once the script has a main guard.
expect:
  verdict: no-failure
  outcome: finished
  cause: null
  first_fault: null
