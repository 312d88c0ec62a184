about: Rank 0 fills the disk with half a checkpoint, and after the restart rank 1 dies loading it.
expect:
  outcome: failed
  first_fault:
    line: 34
    rank: 1
    attempt: 2
    frame:
      file: train.py
      line: 19
      function: <module>
      source: torch.load("out/model.pt")
says: [No space left on device]
