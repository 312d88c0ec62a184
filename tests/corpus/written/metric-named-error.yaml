about: A metric of the class bus.
expect:
  verdict: no-failure
