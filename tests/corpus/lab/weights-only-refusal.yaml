about: Both ranks load a checkpoint that holds an argparse.Namespace, which torch.load refuses by default.
expect:
  verdict: diagnosed
  outcome: failed
  cause: checkpoint-load-options
  first_fault:
    line: 10
    rank: 1
    frame:
      file: train.py
      line: 17
      function: <module>
      source: torch.load(path)
