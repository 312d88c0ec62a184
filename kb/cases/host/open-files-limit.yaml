id: open-files-limit
cause: open-files-limit
title: The process ran out of file descriptors
summary: >-
  Sockets, pipes and shared tensors count as open files, and the usual soft limit is only 1,024.
  What the error names is just what came last.
explanation: >-
  A large job can need more than the default from the start, since NCCL and the store hold sockets
  for their peers. A failure that comes after the same number of steps or epochs is a leak: files,
  log handlers or DataLoader iterators that are never closed. A higher limit only postpones that.
  "Too many open files in system" is the machine-wide `fs.file-max`.
general: true
proven: true
signatures:
  - match: 'Too many open files|打开的文件过多'
    strength: decisive
  - match: '\[Errno 2[34]\]|\(os error 24\)|\bEMFILE\b'
    unless_error: inotify instance limit
    strength: decisive
  - match: 'filedescriptor out of range in select'
    strength: likely
symptoms:
  - training crashes after a fixed number of epochs because of open files
  - file descriptor leak during training
  - number of open file handles keeps growing
  - ulimit -n is 1024 and the job fails with many workers
  - cannot open a data set with thousands of shards
  - 训练一段时间后报错打开的文件过多
  - errno 24 in the validation loop with many DataLoader workers
  - sockets cannot be created when the job has hundreds of ranks
  - Ray or wandb runs out of file handles
  - collecting predictions in a list crashes the loader after about a thousand batches
  - datasets.map with many processes exhausts descriptors
  - images are opened and never closed until the run fails
  - macOS allows only 256 handles and the loader crashes
  - 文件句柄数超过上限
  - 多进程读取数据时文件描述符耗尽
checks: [open-files]
findings:
  - when: {match: 'files in system|Errno 23\]'}
    text: The whole machine ran out, not only this process.
  - when: {facts: {phase: running}}
    text: Training had begun, which points to something that is opened and never closed.
fixes:
  - text: Ask the administrators to find what holds the machine's files, or to raise `fs.file-max`.
    command: cat /proc/sys/fs/file-nr
    when: {match: 'files in system|Errno 23\]'}
  - use: more-open-files
    except: [{facts: {os: windows}}, {match: 'out of range in select|files in system|Errno 23\]'}]
  - text: If the count grows from step to step, see what stays open and close it. Call this in the training loop.
    command: os.system(f"ls -lv /proc/{os.getpid()}/fd | tail")
    variants:
      - when: {facts: {os: windows|macos}}
        text: Close each file, image and log handler when you are done with it.
        command: ''
      - when: {match: out of range in select}
        text: '`select` takes no descriptor above 1023, whatever the limit. Close what stays open, or use fewer workers.'
        command: ''
  - use: more-open-files-in-docker
  - text: If the hard limit is low too, raise yours and log in again.
    command: echo "$USER - nofile 131072" | sudo tee -a /etc/security/limits.d/90-nofile.conf
    except: [{facts: {container: '.+'}}, {facts: {scheduler: '.+'}}, {facts: {os: windows|macos}}]
    root: true
sources:
  - title: NCCL troubleshooting, runtime issues
    url: https://github.com/NVIDIA/nccl/blob/master/docs/userguide/source/troubleshooting/runtime_and_mpi_issues.rst
examples:
  - |
    OSError: [Errno 24] Too many open files: 'shards/part-01021.tar'
  - |
    NCCL WARN Call to socket failed : Too many open files
lookalikes:
  - |
    open files                      (-n) 1024
