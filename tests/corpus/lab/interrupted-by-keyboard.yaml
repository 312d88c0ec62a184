about: torchrun gets SIGINT and passes it on to both ranks.
expect:
  verdict: [diagnosed, uncertain]
  outcome: failed
  cause: job-cancelled
  first_fault:
    line: [5, 11, 43]
