about: The terminal closes, and torchrun gets SIGHUP in spite of nohup.
expect:
  verdict: diagnosed
  outcome: failed
  cause: terminal-hangup
  first_fault:
    line: [5, 35]
    rank: null
    frame: null
