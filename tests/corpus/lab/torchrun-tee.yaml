about: Rank 2 of three lacks a file, and --tee prints the ranks' earlier output after the tracebacks.
expect:
  verdict: diagnosed
  outcome: failed
  cause: file-not-found
  first_fault:
    line: 8
    rank: 2
    frame:
      file: train.py
      line: 18
      function: <module>
      source: open("out/shard2.bin")
