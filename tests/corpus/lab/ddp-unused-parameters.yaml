about: The model has a head that its forward pass never uses, so DDP fails on both ranks in the second step.
expect:
  verdict: diagnosed
  outcome: failed
  cause: ddp-unused-parameters
  first_fault:
    line: 21
    rank: 0
    frame:
      file: train.py
      line: 19
      function: <module>
      source: model(torch.randn(4, 8)).sum().backward()
