about: The reader of the job's output went away, which only resembles a worker's broken pipe.
expect:
  verdict: unknown
