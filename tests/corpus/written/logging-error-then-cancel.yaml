about: The logging module caught that error. The job was cancelled.
expect:
  cause: job-cancelled
  first_fault:
    line: 82
