about: Rank 1 opens 400 files under a limit of 256, and rank 0 loses its peer.
expect:
  verdict: diagnosed
  outcome: failed
  cause: open-files-limit
  first_fault:
    line: 12
    rank: 1
    frame:
      file: train.py
      line: 16
      function: <listcomp>
      source: shards = [open(f"out/shard{number}.bin", "wb") for number in range(400)]
