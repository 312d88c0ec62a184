about: The ImportError was handled. The division ended the job.
expect:
  first_fault:
    line: 12
    frame:
      file: train.py
      line: 5
