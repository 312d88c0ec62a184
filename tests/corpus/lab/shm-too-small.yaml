about: /dev/shm has 16 MB, so the DataLoader workers of both ranks cannot share a batch.
expect:
  verdict: diagnosed
  outcome: failed
  cause: shm-too-small
  first_fault:
    line: 41
    rank: 0
    frame:
      file: train.py
      line: 16
      function: <module>
      source: 'for batch in DataLoader(images, batch_size=8, num_workers=1):'
