about: Rank 5 was killed from outside, most likely for lack of host RAM. Rank 0's SIGKILL is the launcher's clean-up.
expect:
  cause: host-oom
  outcome: failed
  first_fault:
    line: 5
    rank: 5
  progress:
    step: 311
