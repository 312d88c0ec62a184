about: Both ranks ask for their rank without init_process_group.
expect:
  verdict: diagnosed
  outcome: failed
  cause: process-group-init
  first_fault:
    line: 14
    rank: [0, null]
    frame:
      file: train.py
      line: 12
      function: <module>
      source: rank = dist.get_rank()
