about: torchrun times out connecting, and the pre-flight script finds that the node's name does not resolve.
expect:
  verdict: diagnosed
  outcome: failed
  cause: hostname-unresolved
  first_fault:
    source: hostname-does-not-resolve-with-preflight/train.log
    line: [5, 8, 89]
    rank: null
    frame: null
  decided_by:
    status: FAIL
    check: hostname
