about: Three ranks finish once the grey image has three channels.
expect:
  verdict: no-failure
  outcome: finished
  cause: null
  first_fault: null
