about: The loader logged hundreds of unreadable captions and went on. Rank 2's GPU OOM, in the middle
  of them, ended the job.
expect:
  cause: gpu-oom
  first_fault:
    line: 219
    rank: 2
