about: Rank 2 filled the disk. The launcher prints its traceback afterwards, and ends on rank 0's SIGTERM, which it sent itself.
expect:
  cause: disk-full
  outcome: failed
  facts:
    launcher: composer
  first_fault:
    line: 18
    rank: 2
    frame:
      file: shards.py
