about: Two torchrun nodes of one rank each finish, with no line from either launcher.
expect:
  verdict: no-failure
  outcome: finished
  cause: null
  first_fault: null
