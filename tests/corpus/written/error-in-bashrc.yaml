about: A start-up file names a path that this node lacks, and the job starts.
expect:
  verdict: no-failure
