about: A worker's feeder thread could not put a batch in /dev/shm, which is full. The prefetched batches
  ran, and the timeout is the consequence.
expect:
  cause: shm-too-small
  first_fault:
    line: 14
