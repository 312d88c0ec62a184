about: Each rank sizes the model from its own labels, and DDP refuses that of rank 1.
expect:
  verdict: diagnosed
  outcome: failed
  cause: ddp-model-mismatch
  first_fault:
    line: 14
    rank: 1
    frame:
      file: train.py
      line: 17
      function: <module>
      source: model = DDP(nn.Linear(8, classes))
