about: Rank 1 fills a 4 MB disk with shards, and rank 0 loses its peer.
expect:
  verdict: diagnosed
  outcome: failed
  cause: disk-full
  first_fault:
    line: 11
    rank: 1
    frame:
      file: train.py
      line: 17
      function: <module>
      source: Path(os.environ.get("OUTPUT", "out"), f"shard{shard}.bin").write_bytes(bytes(65536))
