about: Both ranks carry a hidden state into the next step without detaching it; rank 0 prints first, and torchrun names rank 1.
expect:
  verdict: diagnosed
  outcome: failed
  cause: autograd-misuse
  first_fault:
    line: [15, 26]
    rank: [0, 1]
    frame:
      file: train.py
      line: 18
      function: <module>
      source: hidden.sum().backward()
