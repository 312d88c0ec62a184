about: Rank 1 follows a null pointer in a C library, and the only worker's traceback is that of rank 0, a victim.
expect:
  verdict: [diagnosed, uncertain]
  outcome: failed
  cause: native-crash
  first_fault:
    line: [15, 50]
    rank: 1
    frame: null
