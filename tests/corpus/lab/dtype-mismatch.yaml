about: Both ranks give float64 input to a float32 layer.
expect:
  verdict: diagnosed
  outcome: failed
  cause: dtype-mismatch
  first_fault:
    line: 17
    rank: 0
    frame:
      file: train.py
      line: 17
      function: <module>
      source: model(x)
