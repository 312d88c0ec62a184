about: Both ranks map a 64 GB file under a smaller ulimit -v; rank 1 prints first, and torchrun names rank 0.
expect:
  verdict: [diagnosed, uncertain]
  outcome: failed
  cause: mmap-limit
  first_fault:
    line: [9, 14]
    rank: [1, 0]
    frame:
      file: train.py
      line: 15
      function: <module>
      source: tokens = torch.from_file("tokens.bin", shared=True, size=64 << 30, dtype=torch.uint8)
