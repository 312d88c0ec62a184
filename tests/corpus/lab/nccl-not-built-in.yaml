about: Both ranks ask a CPU build of PyTorch for NCCL.
expect:
  verdict: diagnosed
  outcome: failed
  cause: backend-unavailable
  first_fault:
    line: 21
    rank: [0, null]
    frame:
      file: train.py
      line: 12
      function: <module>
      source: dist.init_process_group("nccl")
