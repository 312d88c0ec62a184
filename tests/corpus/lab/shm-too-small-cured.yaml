about: Two ranks finish under torchrun once /dev/shm is large enough.
expect:
  verdict: no-failure
  outcome: finished
  cause: null
  first_fault: null
