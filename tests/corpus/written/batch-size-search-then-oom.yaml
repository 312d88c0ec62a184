about: The batch size that the search chose is still too large, and the fault is the later error.
expect:
  verdict: diagnosed
  cause: gpu-oom
  first_fault: {line: 12}
