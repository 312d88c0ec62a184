about: torch.save fails on rank 0, and the pre-flight script finds the disk full.
expect:
  verdict: diagnosed
  outcome: failed
  cause: disk-full
  first_fault:
    source: checkpoint-write-failed-with-preflight/train.log
    line: [10, 21]
    rank: 0
    frame:
      file: train.py
      line: 16
      function: <module>
      source: torch.save(nn.Linear(2048, 2048).state_dict(), "out/model.pt")
  decided_by:
    status: FAIL
    check: disk-space
