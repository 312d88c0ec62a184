about: No error, and no sign of an end.
expect:
  verdict: no-failure
  outcome: unfinished
