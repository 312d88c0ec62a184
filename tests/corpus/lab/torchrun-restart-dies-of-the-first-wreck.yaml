about: Rank 0 fills the disk with half a checkpoint, and after the restart rank 1 dies loading it.
expect:
  verdict: diagnosed
  outcome: failed
  cause: disk-full
  first_fault:
    line: 11
    rank: 0
    attempt: 1
    frame:
      file: train.py
      line: 17
      function: <module>
      source: Path("out/model.pt").write_bytes(bytes(8 << 20))
