about: Another process listens on the master's port, so torchrun starts no rank.
expect:
  verdict: diagnosed
  outcome: failed
  cause: port-in-use
  first_fault:
    line: 44
    rank: null
    frame: null
