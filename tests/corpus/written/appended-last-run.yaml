about: The first run was preempted and requeued. The last run died on a truncated checkpoint, so another
  requeue would fail again.
expect:
  cause: checkpoint-corrupt
  first_fault:
    line: 19
