about: The loss diverged.
expect:
  cause: loss-diverged
