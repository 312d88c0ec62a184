about: Both ranks keep 400 tensors from a DataLoader worker under a limit of 256 open files.
expect:
  verdict: diagnosed
  outcome: failed
  cause: open-files-limit
  first_fault:
    line: 19
    rank: 1
    frame:
      file: train.py
      line: 16
      function: <module>
      source: 'for labels in DataLoader(torch.arange(400), num_workers=1):'
