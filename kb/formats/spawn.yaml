title: torch.multiprocessing.spawn
launcher: spawn
order: 35
rules:
  - kind: [first-exit, child-failed]
    match: '(?i:process) (?P<local_rank>\d{1,4}) terminated with (?:signal (?P<signal>SIG[A-Z]{3,4}[12]?)|exit code (?P<code>-?\d{1,10}))'
    samples: [{line: 'ProcessExitedException: process 3 terminated with signal SIGKILL', gives: {local_rank: 3, signal: SIGKILL}}]
  - kind: relay
    match: '^-- Process (?P<local_rank>\d{1,4}) terminated with the following error'
    samples: [{line: '-- Process 2 terminated with the following error:', gives: {local_rank: 2}}]
  - kind: child-failed
    match: 'ProcessRaisedException|ProcessExitedException'
    samples: ['torch.multiprocessing.spawn.ProcessRaisedException:']
  - kind: clean-up
    match: 'Terminating process (?P<pid>\d{1,9}) via'
    samples: [{line: 'Terminating process 811 via signal SIGTERM', gives: {pid: 811}}]
  - kind: outermost-frame
    match: ' in _wrap$'
    samples: ['File "/env/torch/multiprocessing/spawn.py", line 90, in _wrap']
line_starts:
  - match: '-- Process \d+ terminated'
    samples: ['Exception: -- Process 2 terminated with the following error:']
facts:
  - {fact: launcher, value: spawn, in_paths: true, match: 'torch[./]multiprocessing[./]spawn|\bmp\.spawn\b|rocess \d+ terminated with', samples: [mp.spawn(main)]}
get_the_log:
  spawn:
    - text: >-
        A spawned process that exits by itself leaves no traceback in its parent. Run it again,
        unbuffered and with native crashes traced.
      command: python -u -X faulthandler <YOUR_SCRIPT> 2>&1 | tee train.log
