about: The first run lacked a file. The run that follows it in the same log finished, so nothing is left
  to fix.
expect:
  verdict: no-failure
  outcome: finished
