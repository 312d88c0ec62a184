about: Rank 1 writes to a read-only mount, and rank 0 loses its peer.
expect:
  verdict: diagnosed
  outcome: failed
  cause: file-permission
  first_fault:
    line: 14
    rank: 1
    frame:
      file: train.py
      line: 17
      function: <module>
      source: Path(os.environ.get("OUTPUT", "out"), f"shard{shard}.bin").write_bytes(bytes(65536))
