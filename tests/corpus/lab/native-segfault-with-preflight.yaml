about: Rank 1 dies of SIGSEGV in a C library, and no check of the pre-flight script fails.
expect:
  verdict: [diagnosed, uncertain]
  outcome: failed
  cause: native-crash
  first_fault:
    line: [15, 50]
    rank: 1
    frame: null
  decided_by: null
