about: A search for the batch size runs out of GPU memory on purpose; the job is killed later.
expect:
  first_fault: {line: 9}
expect_not:
  cause: gpu-oom
