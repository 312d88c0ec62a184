about: A layer runs twice under reentrant checkpointing, so DDP fails on both ranks.
expect:
  verdict: diagnosed
  outcome: failed
  cause: ddp-marked-ready-twice
  first_fault:
    line: 25
    rank: 0
    frame:
      file: train.py
      line: 24
      function: <module>
      source: model(torch.randn(4, 8)).sum().backward()
