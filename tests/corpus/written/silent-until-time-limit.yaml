about: 'A step a second, then nothing for two days: it hung. More time would be wasted.'
expect:
  cause: job-hung
  verdict: uncertain
  outcome: failed
