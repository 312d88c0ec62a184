title: Shells, the kernel and C libraries
order: 85
rules:
  - kind: exit
    match:
      - '(?:died with <Signals\.|(?i:signal|killed by|received|exit\w* with)\W{1,3}(?:\d{1,2}\W{1,3})?|\*\*\* )(?P<signal>SIG[A-Z]{3,4}[12]?)'
      - '(?i:(?:killed|exited|terminated|died|interrupted) (?:by|on|with|due to) signal|caught signal|WTERMSIG):? \(?(?P<signal>\d{1,2})\b'
      - '(?i:exit(?:ed)?[ _]?(?:with )?(?:exit |error )?(?:code|status)|return[ _]?code|terminated with code|退出代码)\W{0,3}?(?:is |of |为 ?)?(?P<code>-?\d{1,10})\b'
      - '(?:^[`*"]{0,3}|line \d+: +\d+ |^zsh: |^\[\d+\][+-]? +(?:\d+ )?|Fatal Python error: |Windows fatal exception: )(?P<signal>(?i:killed|segmentation fault|segfault|bus error|illegal (?:hardware )?instruction|aborted|abort|floating.point exception|terminated|hangup|access violation)|已杀死|段错误|总线错误|非法指令|浮点数例外|已放弃)(?:\W*$|: \d+$|: \d+ [a-z(]|\s?\((?:core|核心)| +\S*(?:python|torchrun|deepspeed|accelerate|nohup|CUDA_|bash|\$))'
      - ': line \d+: +\d+ (?P<signal>Killed|Segmentation fault|Bus error|Illegal instruction|Aborted|Terminated|Hangup)\b'
    unless: '(?i)\b(regist\w+|install\w*|handler for)\b.*SIG[A-Z]'
    samples:
      - {line: "Command 'x' died with <Signals.SIGKILL: 9>.", gives: {signal: SIGKILL}}
      - {line: 'Command terminated by signal 9', gives: {signal: 9}}
      - {line: 'Process finished with exit code 137', gives: {code: 137}}
      - {line: 'Segmentation fault (core dumped)', gives: {signal: Segmentation fault}}
      - {line: 'run.sh: line 12: 4411 Killed ./train', gives: {signal: Killed}}
      - {line: 'run.sh: line 8: 4411 Terminated timeout 4h ./train', gives: {signal: Terminated}}
    lookalikes: ['bus error: 0.29 | bicycle error: 0.40', 'Registered a handler for signal SIGUSR1']
  - kind: signal-name
    match:
      - '(?P<signal>(?i:segmentation fault|segfault|bus error|illegal (?:hardware )?instruction|floating.point exception)|段错误|非法指令|总线错误)'
      - '\b(?P<signal>SIG(?:KILL|SEGV|BUS|ILL|FPE|ABRT|HUP))\b'
    unless: '(?i)instruction was encountered|bus error\W{1,3}\d+\.\d|\b(regist\w+|install\w*|handler for)\b.*SIG[A-Z]'
    samples: [{line: 'Signal: Segmentation fault (11)', gives: {signal: Segmentation fault}}, 'the job got SIGKILL']
    lookalikes: ['bus error: 0.29 | bicycle error: 0.40', 'CUDA error: an illegal instruction was encountered']
  - kind: [crash, crash-intro]
    match: '^terminate called after'
    samples: ["terminate called after throwing an instance of 'c10::Error'"]
  - kind: crash
    match:
      - '^terminate called|^what\(\)'
      - 'Assertion .* failed|Check failed: '
      - '^libgomp: |^OMP: Error|^OpenBLAS.*(failed|error)|^pthread_create|LLVM ERROR'
      - '^(double free|free\(\)|malloc\(\)|corrupted |munmap_chunk|realloc\(\))|stack smashing'
      - 'symbol lookup error|error while loading shared lib'
    unless: '^corrupted (?i:image|file|sample|jpe?g|data|record)'
    samples: ['what(): bad_alloc', 'a.cu:9: Assertion `i < n` failed.', 'libgomp: Thread creation failed', 'free(): invalid pointer', 'python: symbol lookup error: libx.so']
  - kind: [crash, kill-record]
    match: ['OOMKilled|oom[-_]kill|Out of memory: Kill']
    unless: '(?i)oom[-_]?kill\w*\W{1,3}(0|false)\b|oom[-_]kill[-_]disable'
    samples: ['Out of memory: Killed process 77 (python)']
    lookalikes: ['"OOMKilled": false']
  - kind: error  # bash, dash and zsh go on after most of these
    match:
      - ': (command not found|未找到命令)$|^\S+: command not found: \S'
      - '^\S+: (line )?\d{1,6}: .*(: (not found|No such file( or directory)?|Directory nonexistent|unbound variable)$|parameter (null or )?not set)'
      - '^\S+: ((eval|-c): )?(line )?\d{1,6}: (.*: )?([Ss]yntax error|unexpected EOF|[Bb]ad substitution|can.t cd to|Illegal option)'
      - '^\S+:\d{1,6}: (parse error near|unmatched .$|no such file or directory: |no matches found: |\w+: parameter not set)'
    samples:
      - 'run.sh: line 3: torchrun: command not found'
      - 'job.sh: line 2: DATA: unbound variable'
      - 'job.sh: 3: Syntax error: Unterminated quoted string'
      - 'job.sh:1: no matches found: a[1]'
    lookalikes: ['labels.txt: 12: syntax']
  - kind: error  # Lmod, conda and micromamba
    match: '^(Conda|CommandNotFound)Error: |^Environment(Name|Location)NotFound: |^Lmod has detected the following error|^critical libmamba'
    samples: ['Lmod has detected the following error: The following module(s) are unknown:']
  - kind: script-goes-on
    match:
      - ': (command not found|not found|未找到命令)$|^\S+: command not found: \S'
      - '^\S+: (line )?\d+: .*: No such file( or directory)?$'
      - '^(Conda|CommandNotFound)Error: |^Environment(Name|Location)NotFound: |^Lmod has detected the following error|Unable to locate a modulefile'
    unless: '\b(python[\d.]*|torchrun|deepspeed|accelerate|mpirun|srun|[\w-]+-cli)(: (command not found|not found|No such file|未找到命令)|$)'  # the job itself
    samples: ['job.sh: line 2: module: command not found', 'job.sh: line 3: env.sh: No such file or directory', 'EnvironmentNameNotFound: Could not find conda environment: llm']
    lookalikes: ['job.sh: line 9: python3: command not found']
  - kind: chatter  # what Lmod and conda add to those errors
    match:
      - '^Please check the spelling or version number|cache file is out-of-date|^Also make sure that all modulefiles|^(Try|Or load any one of these options):|^"[\w./+-]+"$|^#%Module$|^If this module depends on others'
      - '^You can list all discoverable environments|^To initialize your shell, run|^Currently supported shells are|^See .conda init --help|^IMPORTANT: You may need to close and restart'
    samples: ['"cuda/9"', 'You can list all discoverable environments with `conda info --envs`.']
  - kind: side-error  # a start-up file runs before the job, whatever becomes of it
    match: '^\S*/\.(bashrc|bash_profile|profile|zshrc|zshenv):( line | |\w+:)?\d+: '
    samples: ['/home/a/.bashrc: line 44: pyenv: command not found']
  - kind: [error, native]
    match: ['^FAILED: |^ninja: build stopped', '^nvcc fatal', '^Could not load library', '\bld: cannot find -l', '\.(cpp|cc|cu|cuh|h|c)[:(]\d[\d:)]* ?:? (fatal )?error']
    samples: ['FAILED: adam.o', 'nvcc fatal : Unsupported gpu architecture', 'Could not load library libcudnn.so.8', '/usr/bin/ld: cannot find -lcurand', 'adam.cpp:3:10: fatal error: cuda.h: No such file']
  - kind: native
    match: ['\.(cpp|cc|cu|so)\b', '(?i)building extension|compiling objects|\b(ninja|nvcc|gcc|g\+\+|c\+\+)\W']
    samples: ['ImportError: adam.so: cannot open shared object file', "RuntimeError: Error building extension 'adam'"]
  - kind: native-frame
    match: ['^(frame #\d+|#\d+ +0x|@ +0x|\d+ 0x[0-9a-f]{8})', '^\S+\(\S*\+0x[0-9a-f]+\) ?\[0x', '^\[[\w.-]+:\d+\] \[ ?\d+\] ']
    samples: ['frame #0: c10::Error::Error() + 0x57', '/lib/libc.so.6(+0x42520)[0x7f00]', '[node7:812] [ 0] /lib/libc.so.6']
  - kind: side-error
    match: ['^fatal: (not a git repo|detected dubious|ambiguous argument|bad revision|No names found|your current branch|no tag)', 'git root error|Cmd\(''git''\) failed', 'ld\.so: object .* cannot be preloaded', 'pip''s dependency resolver|After October 2020 you may']
    samples: ["git root error: Cmd('git') failed due to: exit code(128)", 'fatal: not a git repository (or any of the parent directories): .git', "ld.so: object 'x.so' from LD_PRELOAD cannot be preloaded: ignored.", "pip's dependency resolver does not currently take into account"]
  - kind: [chatter, epilogue]
    match: '^(real|user|sys) \d+m[\d.]+s$'
    samples: [real 3m46.168s]
  - kind: chatter
    match: ['^nohup: ', '^\++ \S', '^(\(\S+\) )?\[?[\w.-]+@[\w.-]+[: ]\S*[$#]$']
    samples: ['(base) ana@login1:~/p$', 'nohup: ignoring input', '+ trap "exit code 1" SIGBUS']
line_starts:
  - match: ['terminate called', 'frame #\d', '[\w./-]{1,200}\.sh: line \d+: +\d+ [A-Z]']
    samples: ['3 terminate called without an active exception', 'x frame #1: y', '[00:09]run.sh: line 9: 412 Killed']
  - weak: true
    match: 'libgomp: '
    samples: ['x libgomp: Thread creation failed']
facts:
  - {fact: os, value: wsl, in_paths: true, match: '(?i)\bwsl ?2?\b', samples: [Ubuntu under WSL2]}
  - fact: os
    value: windows
    in_paths: true
    match: ['\b[A-Z]:[\\/]+\w+[\\/]', 'WinError|\bwin32\b|\.dll\b|Windows fatal', '(?i)\b(on|OS\W{1,4}|platform\W{1,4}) ?windows\b|\bwin(dows)? ?1[01]\b']
    samples: ['C:\Users\a\train.py', 'OSError: [WinError 1455]', 'on Windows 11']
  - {fact: os, value: macos, in_paths: true, match: '(?i)\b(macos|mac os|macbook|darwin)\b|/opt/homebrew/|\.dylib\b|(^|[\s"])(?-i:/Users/)\w', samples: [on my MacBook, /Users/a/train.py]}
  - {fact: os, value: linux, in_paths: true, match: '(?i)\b(linux|ubuntu|centos|debian|rhel)\b|(^|[\s"])/(home|usr|opt|root)/', samples: [/home/a/train.py]}
  - {fact: notebook, value: colab, in_paths: true, match: '(?i)\bcolab\b', samples: [on Google Colab]}
  - {fact: notebook, value: kaggle, in_paths: true, match: '(?i)\bkaggle\b', samples: [/kaggle/working/a.py]}
  - {fact: notebook, value: jupyter, in_paths: true, match: '(?i)\bjupyter|ipykernel|^In ?\[\d+\] in |^<ipython-input', samples: ['In[3] in <module>']}
  - fact: host
    match: '(?i)^host ?name ?[:=] ?(?P<value>[a-z0-9][\w.-]*)$'
    samples: [{line: 'Hostname: node7', gives: {value: node7}}]
