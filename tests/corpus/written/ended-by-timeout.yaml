about: The script's own `timeout` ends the job.
expect:
  outcome: failed
leads: [Give it longer]
