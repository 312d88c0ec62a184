about: torchrun restarted the workers after a GPU OOM, and they ran on for 1,200 steps. A full disk ended
  the job.
expect:
  cause: disk-full
  first_fault:
    line: 30
    rank: 0
