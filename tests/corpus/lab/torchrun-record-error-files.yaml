about: Only the error.json files that @record wrote for rank 2, which lacks a file, and rank 1, a victim.
expect:
  verdict: diagnosed
  outcome: failed
  cause: file-not-found
  first_fault:
    line: 1
    rank: [2, null]
    local_rank: 2
    frame:
      file: work.py
      line: 18
      function: <module>
      source: open("out/shard2.bin")
