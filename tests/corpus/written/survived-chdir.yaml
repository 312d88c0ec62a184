about: The job ran to its end.
expect:
  verdict: no-failure
  outcome: finished
