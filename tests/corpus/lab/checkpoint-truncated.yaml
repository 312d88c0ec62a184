about: Rank 1 loads a checkpoint that was cut short, and rank 0 loses its peer.
expect:
  verdict: diagnosed
  outcome: failed
  cause: checkpoint-corrupt
  first_fault:
    line: 14
    rank: 1
    frame:
      file: train.py
      line: 19
      function: <module>
      source: torch.load(f"out/rank{rank}-step200.pt")
