about: Rank 0 prints the model's attribute, and both ranks finish.
expect:
  verdict: no-failure
  outcome: finished
  cause: null
  first_fault: null
