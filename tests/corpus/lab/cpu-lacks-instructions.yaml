about: Both ranks die of SIGILL in a library that was built for another CPU.
expect:
  verdict: [diagnosed, uncertain]
  outcome: failed
  cause: cpu-instructions
  first_fault:
    line: [5, 40]
    rank: 0
    frame: null
