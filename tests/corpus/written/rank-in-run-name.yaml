about: 64 is the LoRA rank.
expect:
  cause: gpu-oom
  first_fault:
    rank:
    - null
    - 0
