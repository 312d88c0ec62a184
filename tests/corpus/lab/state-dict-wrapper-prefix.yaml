about: Both ranks load a DDP wrapper's state into the bare model.
expect:
  verdict: diagnosed
  outcome: failed
  cause: checkpoint-mismatch
  first_fault:
    line: 10
    rank: 0
    frame:
      file: train.py
      line: 17
      function: <module>
      source: nn.Linear(8, 2).load_state_dict(torch.load(f"out/rank{rank}.pt"))
