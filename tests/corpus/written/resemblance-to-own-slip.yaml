about: The driver's error is over, and the new one is a plain slip that only resembles a case.
expect:
  verdict: unknown
  cause: code-slip
