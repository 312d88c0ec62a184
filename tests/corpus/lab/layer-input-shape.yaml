about: Rank 2 of three gives a grey image to a layer for three channels.
expect:
  verdict: diagnosed
  outcome: failed
  cause: shape-mismatch
  first_fault:
    line: 20
    rank: 2
    frame:
      file: train.py
      line: 16
      function: <module>
      source: nn.Conv2d(3, 4, 3)(image)
