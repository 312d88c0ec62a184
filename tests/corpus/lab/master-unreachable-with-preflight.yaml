about: torchrun times out connecting, and the pre-flight script finds nothing listening on the master's port.
expect:
  verdict: diagnosed
  outcome: failed
  cause: rendezvous-unreachable
  first_fault:
    source: master-unreachable-with-preflight/train.log
    line: [1, 80]
    rank: null
    frame: null
  decided_by:
    status: FAIL
    check: master-reachable
