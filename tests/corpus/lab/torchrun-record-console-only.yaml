about: Rank 2 lacks a file, and @record puts its traceback in torchrun's summary, below that of rank 1, a victim.
expect:
  verdict: diagnosed
  outcome: failed
  cause: file-not-found
  first_fault:
    line: 74
    rank: 2
    host: localhost
    frame:
      file: work.py
      line: 18
      function: <module>
      source: open("out/shard2.bin")
