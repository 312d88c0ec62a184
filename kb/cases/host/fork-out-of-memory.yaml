id: fork-out-of-memory
cause: host-oom
title: The process has grown too large to fork its workers
summary: >-
  To fork, the kernel must be willing to promise the child a copy of the parent's memory. A
  DataLoader forks again at every epoch, so a process that keeps growing fails at an epoch's
  start, even with some RAM free.
explanation: >-
  The request is refused in advance, and no process is killed. The cure is a smaller parent, fewer
  forks or more swap. Under `vm.overcommit_memory=2` it happens much earlier, with most of the RAM
  unused.
signatures:
  - match: 'Cannot allocate memory'
    frame: 'popen_fork\.py in _launch|forking\.py in __init__|subprocess\.py in _execute_child'
    strength: likely
  - match: 'os\.fork\(\).*\n?.*Cannot allocate memory|fork: Cannot allocate memory'
    strength: likely
  - frame: 'popen_fork\.py in _launch'
    unless: '\w(Error|Exception): |KeyboardInterrupt'
    strength: possible
symptoms:
  - cannot allocate memory at the start of the second epoch
  - os.fork fails when the validation loader starts
  - errno 12 with any number of workers above 0
clues:
  - match: 'Cannot allocate memory'
    frame: 'popen_fork\.py in _launch|forking\.py in __init__|subprocess\.py in _execute_child'
    weight: 2
    why: The refused call is a fork.
question: Does the main process hold about half of the machine's RAM or more when it fails?
checks: [ram]
fixes:
  - text: Fork once, while the process is small.
    command: DataLoader(dataset, num_workers=4, persistent_workers=True)
  - text: >-
      Find what grows in the main process, such as stored batches or losses kept without
      `.item()`.
  - text: Add swap, if the peak is brief.
    command: sudo fallocate -l 64G /swap2 && sudo chmod 600 /swap2 && sudo mkswap /swap2 && sudo swapon /swap2
    where: [bare]
    root: true
    cost: The job crawls while it swaps.
  - text: Load data in the main process.
    command: DataLoader(dataset, num_workers=0)
    cost: The GPU waits while each batch is prepared.
sources:
  - title: Fork fails after the first epoch
    url: https://github.com/pytorch/pytorch/issues/4387
  - title: Linux, overcommit accounting
    url: https://docs.kernel.org/6.8/mm/overcommit-accounting.html
examples:
  - |
    Traceback (most recent call last):
      File "/usr/lib/python3.8/multiprocessing/popen_fork.py", line 70, in _launch
        self.pid = os.fork()
    OSError: [Errno 12] Cannot allocate memory
lookalikes:
  - |
    BlockingIOError: [Errno 11] Resource temporarily unavailable
