about: Rank 3 failed an assertion in the router, and the others waited in silence for two days. More time
  would be wasted.
expect:
  verdict: unknown
  first_fault:
    line: 14
    rank: 3
