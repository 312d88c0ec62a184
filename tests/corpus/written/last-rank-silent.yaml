about: Four files are four ranks, and rank 3 never timed out.
expect:
  first_fault:
    rank: 3
