about: Rank 0 saves a 16 MB checkpoint on a 4 MB disk, and torch.save's two errors do not mention space.
expect:
  verdict: [diagnosed, uncertain]
  outcome: failed
  cause: disk-full
  first_fault:
    line: [10, 21]
    rank: 0
    frame:
      file: train.py
      line: 16
      function: <module>
      source: torch.save(nn.Linear(2048, 2048).state_dict(), "out/model.pt")
