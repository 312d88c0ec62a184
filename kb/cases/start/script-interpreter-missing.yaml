id: script-interpreter-missing
cause: shell-environment
title: The interpreter in the script's first line does not exist
summary: >-
  The file is there, but the program after its `#!` is not. A Windows line ending on that line has the same effect.
explanation: >-
  Commands that pip installed name their environment's Python in full, so they break when it is moved.
signatures:
  - match: 'cannot execute: required file not found|: [^\s^]+: bad interpreter: No such file|bad interpreter: [^\s^]+: no such file'
    strength: decisive
symptoms:
  - running my script says required file not found although it exists
values:
  PROGRAM: {kind: path, match: ['(\S+): cannot execute', '(\S+): \S+: bad interpreter', '(\S+): bad interpreter']}
fixes:
  - text: Look at that line. Correct its path, or save the file with Unix line endings if it ends in `^M$`.
    variants:
      - command: head -n 1 <PROGRAM> | cat -et
sources:
  - title: Bash's manual
    url: https://github.com/bminor/bash/blob/master/doc/bashref.texi
examples:
  - |
    bash: ./job.sh: cannot execute: required file not found
lookalikes:
  - |
    bash: ./job.sh: /bin/bash^M: bad interpreter: No such file or directory
