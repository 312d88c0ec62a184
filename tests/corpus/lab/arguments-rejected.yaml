about: One of torchrun's options comes after the script's name, and the script rejects it.
expect:
  verdict: diagnosed
  outcome: failed
  cause: script-arguments
  first_fault:
    line: 2
    rank: [0, null]
    frame: null
