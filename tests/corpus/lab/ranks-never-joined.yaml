about: torchrun is told of two nodes but runs on one, and times out waiting for the other.
expect:
  verdict: [diagnosed, uncertain]
  outcome: failed
  cause: world-size-mismatch
  first_fault:
    line: 44
    rank: null
    frame: null
