about: The console and the files of --log-dir, for a job whose rank 2 lacks a file.
expect:
  verdict: diagnosed
  outcome: failed
  cause: file-not-found
  first_fault:
    line: 4
    rank: 2
    frame:
      file: train.py
      line: 18
      function: <module>
      source: open("out/shard2.bin")
