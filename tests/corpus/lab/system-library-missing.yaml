about: Both ranks load a library whose dependency is not on the loader's path; rank 1 prints first, and torchrun names rank 0.
expect:
  verdict: diagnosed
  outcome: failed
  cause: system-library
  first_fault:
    line: [11, 18]
    rank: [1, 0]
    frame:
      file: train.py
      line: 14
      function: <module>
      source: ctypes.CDLL("./decoder.so")
