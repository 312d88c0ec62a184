id: script-path-missing
cause: file-not-found
title: A path in the script does not exist where it runs
summary: >-
  A relative path starts at the folder that the job runs in, which need not be the script's.
explanation: >-
  Slurm runs a copy of the script from its spool folder, so `dirname $0` does not lead to the project. A node may also
  lack a mount.
signatures:
  - match: '(?&script-line)(cd: (.*: (No such file|Not a directory)|can.t cd to)|[^\s:#-][^\s:]*: No such file or directory$|(\.: )?cannot (open|create) \S+: (No such file|Directory nonexistent)|no such file or directory: \S|\S*/\S+: not found$)'
    unless_error: '(?&program-died)'
    unless: 'ssh exited with exit code|pdsh@|\\r''|\^M|(orted|prted|hydra_pmi_proxy|nvcc): '
    strength: decisive
  - match: 'execve\(\): \S*/\S+: No such file'
    unless: 'slurm_script: No such'
    strength: decisive
symptoms:
  - the job script cannot cd to my folder or source my environment
values:
  BAD_PATH: {kind: path, match: ['can.t cd to (\S+)', '([^\s:]+): (?:No such file|Not a dir|Directory non|not found)', 'or directory: (\S+)']}
findings:
  - when: {match: execve}
    text: srun could not find `<BAD_PATH>`.
  - text: Line <SHELL_LINE> needs `<BAD_PATH>`.
fixes:
  - text: Start the path from the folder that you submitted in, and not from the script's own.
    command: cd "$SLURM_SUBMIT_DIR"
    when: {match: '\d: (cd: )?/\S*spool/\S+: No such'}
  - text: Correct the path, and write it in full.
    variants:
      - when: {match: '\d: activate: '}
        text: '`source activate` needs conda on the PATH. Run this where conda works, and put the line that it prints above `conda activate`.'
        command: echo "source $(conda info --base)/etc/profile.d/conda.sh"
      - when: {match: '\.(log|out|err|txt): '}
        text: If the script writes to that file, make its folder first.
        command: mkdir -p "$(dirname <BAD_PATH>)"
      - text: See on that machine which part of the path is missing, then correct it and write it in full.
        command: namei -l <BAD_PATH>
  - text: If the file is there, the program after its `#!` is missing; sh says "not found" for that too.
    when: {match: ': not found$'}
sources:
  - title: Bash's manual
    url: https://github.com/bminor/bash/blob/master/doc/bashref.texi
examples:
  - |
    job.sh: line 4: cd: /data/run: No such file or directory
  - |
    job.sh: 1: .: cannot open env/bin/activate: No such file
  - |
    job.sh:cd:1: no such file or directory: /no/where
lookalikes:
  - |
    job.sh: line 3: cd: $'dir\r': No such file or directory
replies:
  - to: 'job.sh: line 6: env/bin/activate: No such file or directory'
    leads: [Line 6, namei -l env/bin/activate]
