about: A server fails, and the job's own fallback then fills the job's own card.
expect:
  verdict: diagnosed
  cause: gpu-oom
never_leads: [server]
