about: The script has no `module`, and its program has started all the same.
expect:
  verdict: uncertain
  outcome: unfinished
  blame: null
says: [went on after this line]
