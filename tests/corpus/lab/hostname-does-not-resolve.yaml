about: The master's name is missing from /etc/hosts, so torchrun times out before it starts a rank.
expect:
  verdict: [diagnosed, uncertain]
  outcome: failed
  cause: hostname-unresolved
  first_fault:
    line: [5, 8, 89]
    rank: null
    frame: null
