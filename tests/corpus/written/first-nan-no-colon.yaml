about: The loss became NaN at iteration 690 and stayed so. That first NaN is the fault.
expect:
  cause: loss-diverged
  first_fault:
    line: 11
