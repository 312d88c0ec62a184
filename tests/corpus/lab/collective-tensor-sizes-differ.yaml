about: The ranks gather tensors of different sizes, Gloo aborts rank 0, and rank 1 loses its peer.
expect:
  verdict: diagnosed
  outcome: failed
  cause: collective-mismatch
  first_fault:
    line: [5, 6]
    rank: 0
    frame: null
