about: Both ranks cannot map a file, and the pre-flight script finds free RAM and a ulimit -v.
expect:
  verdict: diagnosed
  outcome: failed
  cause: mmap-limit
  first_fault:
    source: address-space-limit-with-preflight/train.log
    line: [9, 14]
    rank: [1, 0]
    frame:
      file: train.py
      line: 15
      function: <module>
      source: tokens = torch.from_file("tokens.bin", shared=True, size=64 << 30, dtype=torch.uint8)
  decided_by:
    status: FAIL
    check: address-space
