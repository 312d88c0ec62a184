about: The job's own command is missing, and only the script's last words follow.
expect:
  verdict: diagnosed
  outcome: failed
