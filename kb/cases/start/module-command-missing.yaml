id: module-command-missing
cause: shell-environment
title: The script's shell has no `module` command
summary: >-
  `module` is a shell function that a login shell defines. Plain sh, a container and a job with a clean environment lack
  it.
explanation: >-
  The script goes on without the modules. If the job then runs well, the line can go.
signatures:
  - match: '\b(module|ml): ((command )?not found|未找到命令)|command not found: module$'
    strength: decisive
  - match: '(?&no-module)'
    also: '\bmodule: (command )?not found'
    strength: decisive
symptoms:
  - module load works on the login node but not in my job
clues:
  - match: '(?&no-module)'
    weight: 2
    why: No environment module was loaded, so another Python ran.
findings:
  - text: Line <SHELL_LINE> calls it.
fixes:
  - text: Make this the script's first line. On a machine that has no modules, remove the `module` lines instead.
    command: '#!/bin/bash -l'
sources:
  - title: Bash's manual
    url: https://github.com/bminor/bash/blob/master/doc/bashref.texi
examples:
  - |
    /var/spool/slurmd/job41/slurm_script: line 8: module: command not found
  - |
    job.sh: line 9: module: command not found
    Traceback (most recent call last):
      File "/work/train.py", line 1, in <module>
        import torch
    ModuleNotFoundError: No module named 'torch'
lookalikes:
  - |
    ModuleNotFoundError: No module named 'torch'
