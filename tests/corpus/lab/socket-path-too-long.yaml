about: A long TMPDIR breaks a thread in each DataLoader worker, and ten seconds later both ranks time out.
expect:
  verdict: diagnosed
  outcome: failed
  cause: socket-path-too-long
  first_fault:
    line: 30
    frame: null
