about: The inner error is the fault.
expect:
  cause: disk-full
  first_fault:
    line: 22
