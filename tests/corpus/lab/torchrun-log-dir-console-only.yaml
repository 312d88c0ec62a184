about: Rank 2 lacks a file, but --redirects leaves only torchrun's summary on the console.
expect:
  verdict: need-log
  outcome: failed
  cause: null
  first_fault:
    rank: 2
    frame: null
