about: Each node's log ends with firstfault's own earlier answer, which is no part of the job. The fault
  is still rank 1's embedding index out of range, at the line where the job printed it.
expect:
  verdict: diagnosed
  cause: cuda-device-assert
  first_fault:
    line: 6
    rank: 1
