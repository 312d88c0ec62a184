about: Rank 2 lacks a file, and its traceback is in its stderr.log, its error.json and torchrun's summary.
expect:
  verdict: diagnosed
  outcome: failed
  cause: file-not-found
  first_fault:
    rank: 2
    frame:
      file: work.py
      line: 18
      function: <module>
      source: open("out/shard2.bin")
