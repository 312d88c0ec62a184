about: The same error was survived five times; the log is of a running job.
expect:
  verdict: no-failure
  outcome: unfinished
