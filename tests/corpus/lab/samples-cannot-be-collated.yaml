about: Rank 1's DataLoader worker stacks samples of different sizes, and rank 0 loses its peer.
expect:
  verdict: diagnosed
  outcome: failed
  cause: bad-sample
  first_fault:
    line: 35
    rank: 1
    frame:
      file: train.py
      line: 16
      function: <module>
      source: list(DataLoader(boxes, batch_size=2, num_workers=1))
