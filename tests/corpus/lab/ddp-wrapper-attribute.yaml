about: Rank 0 reads the model's attribute from its DDP wrapper, and rank 1 loses its peer.
expect:
  verdict: diagnosed
  outcome: failed
  cause: ddp-wrapper-attribute
  first_fault:
    line: 11
    rank: 0
    frame:
      file: train.py
      line: 17
      function: <module>
      source: print("classes:", model.out_features)
