about: A helper failed and the job went on.
expect:
  verdict: no-failure
