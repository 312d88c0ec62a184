# Where bash ("job.sh: line 3: "), dash ("job.sh: 3: ") and zsh ("job.sh:3: ") say that a script went wrong.
patterns:
  script-line:
    match: '(?:^|\s)[^\s:]+:(?: (?:eval: )?line | |(?:\S+:)?)\d+: '
    samples: ['job.sh: line 3: x', 'job.sh: 3: x', 'job.sh:cd:3: x']
    lookalikes: ['step 3: x']
  program-died:  # a script goes on after that, and its later lines then fail for want of the program's results
    match: 'line \d+: \d+ (Killed|Segmentation fault|Bus error|Aborted)|\w(Error|Exception): \S'
    samples: ['job.sh: line 23: 2323 Killed python a.py', "KeyError: 'x'"]
    lookalikes: ['job.sh: line 3: syntax error: unexpected end of file']
  program-name:  # a file with no extension, or with a program's
    match: '\w[\w+-]*(?:\.(?:sh|bash|py|pl|bin|run|exe|\d+))?'
    samples: [train.sh, ptxas, python3.11]
    lookalikes: ['...']
values:
  # Slurm runs a copy of the script, called slurm_script, which is gone once the job ends.
  SHELL_FILE: {kind: path, match: '(?:^|\s)([^\s:]+\.(?:sh|bash|zsh|sbatch|slurm|job|pbs|sub)):(?: line | |(?:\S+:)?)\d+: '}
  SHELL_LINE: {kind: number, match: '(?:^|\s)[^\s:]+:(?: (?:eval: )?line | |(?:\S+:)?)(\d+): '}
