about: Two ranks finish under torchrun --standalone.
expect:
  verdict: no-failure
  outcome: finished
  cause: null
  first_fault: null
