about: Rank 1's batches are deleted from /dev/shm before it opens them, as systemd's RemoveIPC does.
expect:
  verdict: [diagnosed, uncertain]
  outcome: failed
  cause: shm-files-removed
  first_fault:
    line: 26
    rank: 1
    frame:
      file: train.py
      line: 17
      function: <module>
      source: 'for batch in DataLoader(torch.zeros(8, 64), num_workers=1):'
