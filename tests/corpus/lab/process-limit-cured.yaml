about: Two ranks finish with 48 DataLoader workers, after two warnings that so many may freeze the job.
expect:
  verdict: no-failure
  outcome: finished
  cause: null
  first_fault: null
