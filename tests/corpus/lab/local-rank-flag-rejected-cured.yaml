about: Two ranks finish under torch.distributed.launch, after its warning about --local-rank.
expect:
  verdict: no-failure
  outcome: finished
  cause: null
  first_fault: null
