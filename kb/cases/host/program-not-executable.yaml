id: program-not-executable
cause: file-permission
title: A program that the job starts may not be executed
summary: >-
  The file exists, but it lacks the execute bit or lies on a `noexec` mount. Zip archives, some
  installers and copies through Windows or a bucket drop the bit, also from helpers inside packages
  such as `torch_shm_manager` and Triton's `ptxas`.
explanation: >-
  Even root cannot run a file with no execute bit. `torch_shm_manager` runs only when tensors are
  shared by file name, the default on macOS, so the error appears when DataLoader workers start and
  has nothing to do with /dev/shm. If the message names a bare command, a folder on PATH may be
  closed to you and the command not installed at all.
signatures:
  - match: 'execl failed: Permission denied|execve?(p|\(\))?:? .{0,80}Permission denied|can.t execute: Permission denied|bad interpreter: Permission denied'
    strength: decisive
  - match: 'Permission denied: b?[''"][^''"]*/'
    frame: 'subprocess\.py in _execute_child'
    unless: 'Permission denied: \S*nvcc'
    strength: decisive
  - match: 'Permission denied: \S*/(ptxas|cuobjdump|torch_shm_manager|ffmpeg|wandb-core|\S+\.sh)[''"]'
    strength: decisive
  - match: '(\b(ba|z)?sh|slurm_script): (line \d+: |\d+: )?[^:\n]*/(?&program-name): Permission denied|zsh: permission denied: (\S*/)?(?&program-name)$|\.sh: Permission denied'
    unless: 'cannot (create|open)'
    strength: likely
  - facts: {exit_code: '126'}
    strength: possible
  - match: 'error executing torch_shm_manager'
    unless: 'No space left|random directory'
    strength: possible
symptoms:
  - permission denied when the script calls a bundled binary
  - DataLoader workers fail on a Mac because torch_shm_manager cannot run
  - the training shell script will not run after unzipping the repository
  - 脚本没有可执行权限
clues:
  - match: 'Permission denied'
    frame: 'subprocess\.py in _execute_child'
    weight: 1
    why: The error came while starting another program.
question: Does `ls -l` on that program show no `x` in its mode?
values:
  REFUSED:
    kind: path
    match: ['torch_shm_manager at "([^"]+)"', 'Permission denied: b?[''"]([^''"]*/[^''"]+)', 'zsh: permission denied: (\S+)',
            '(?:^|: )([^\s:]*/[^:\n]+): (?:\S+: bad interpreter: )?Permission denied']
  # Only the project's own files and an environment's programs: a log must not choose among the system's or hidden ones.
  PROGRAM:
    kind: path
    of: REFUSED
    match:
      - '^((?:\./)?(?:\w[\w +.-]*/)*(?&program-name))$'
      - '^(/(?:\w[\w +.-]*/|\.(?:venv|local|conda)/)+(?:site|dist)-packages/(?:\w[\w+.-]*/)+(?&program-name))$'
      - '^(/(?:home|Users|scratch|work\w*|data|mnt|content|app|srv)/(?:\w[\w +.-]*/)*(?&program-name))$'
fixes:
  - text: If the file that the message names is a program that you mean to run, give it the execute bit with `chmod u+x`.
    variants:
      - text: Make the file executable.
        command: chmod u+x <PROGRAM>
      - text: See whose file it is. If it is a program of yours, give it the execute bit with `chmod u+x`.
        command: ls -l <REFUSED>
  - text: If it already is, look for `noexec` on its mount, and move it to another.
    variants:
      - command: findmnt -T <REFUSED>
sources:
  - title: Triton's bundled ptxas without its execute bit
    url: https://github.com/facebookexperimental/triton/pull/704
  - title: PyTorch's message when torch_shm_manager cannot be executed
    url: https://github.com/pytorch/pytorch/pull/57310
  - title: A bundled tool cured by chmod
    url: https://github.com/zb12138/OctAttention/issues/6
  - title: torch_shm_manager cannot be run
    url: https://github.com/pytorch/pytorch/issues/28345
examples:
  - |
    RuntimeError: torch_shm_manager at "/opt/env/lib/python3.11/site-packages/torch/bin/torch_shm_manager": execl failed: Permission denied
  - |
    /bin/sh: 1: ./tools/evaluate: Permission denied
lookalikes:
  - |
    PermissionError: [Errno 13] Permission denied: '/data/runs/last.pt'
  - |
    job.sh: line 19: /data/logs/run1.log: Permission denied
replies:
  - to: '/bin/sh: 1: ./tools/evaluate: Permission denied'
    leads: [chmod u+x ./tools/evaluate]
  - to: '/bin/sh: 1: /srv/my tools/evaluate: Permission denied'
    leads: ["chmod u+x '/srv/my tools/evaluate'"]
  - to: 'job.sh: line 3: /etc/cron.daily/backup: Permission denied'
    leads: [ls -l /etc/cron.daily/backup]
    never: [u+x /etc]
  - to: 'job.sh: line 3: /home/a/.cache/x/../run: Permission denied'
    never: [u+x /home]
  - to: 'RuntimeError: torch_shm_manager at "/opt/env/lib/python3.11/site-packages/torch/bin/torch_shm_manager": execl failed: Permission denied'
    leads: [chmod u+x /opt/env/lib]
