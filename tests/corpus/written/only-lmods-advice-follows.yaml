about: Lmod's advice and the shell's prompt are no sign that the job went on.
expect:
  verdict: diagnosed
  outcome: failed
