about: Process 1 of mp.spawn lacks its shard, and the parent prints that traceback after its own.
expect:
  verdict: diagnosed
  outcome: failed
  cause: file-not-found
  first_fault:
    line: 27
    rank: [1, null]
    local_rank: 1
    frame:
      file: train.py
      line: 23
      function: read_shard
      source: Path(f"out/shard{rank}.txt").read_text()
