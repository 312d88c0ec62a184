about: There is no rank 4.
expect:
  first_fault:
    rank: null
never:
- rank 4
