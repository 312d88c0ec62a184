about: Node 1 of two is started with no node 0, and times out connecting to it.
expect:
  verdict: [diagnosed, uncertain]
  outcome: failed
  cause: rendezvous-unreachable
  first_fault:
    line: [1, 80]
    rank: null
    frame: null
