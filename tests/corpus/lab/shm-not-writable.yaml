about: /dev/shm is read-only, so neither rank's DataLoader can make a semaphore.
expect:
  verdict: diagnosed
  outcome: failed
  cause: shm-not-accessible
  first_fault:
    line: 31
    rank: 1
    frame:
      file: train.py
      line: 16
      function: <module>
      source: 'for batch in DataLoader(images, batch_size=8, num_workers=1):'
