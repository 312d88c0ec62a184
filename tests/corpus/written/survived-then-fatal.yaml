about: The exception that ended the job is the fault.
expect:
  cause: autograd-misuse
  outcome: failed
  first_fault:
    line: 10
