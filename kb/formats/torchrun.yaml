# The table that torchrun prints at the end spans lines: bot/parse/torchrun_table.py reads it.
title: torchrun and torch.distributed.launch
launcher: torchrun
order: 20
prefixes:
  - match: ' *\[(?!error|warn|info|rank|epoch|step|fold)[a-zA-Z_]{2,20}(?P<local_rank>\d{1,3})\]:'  # --tee
    samples: [{line: '[default3]:step 1', gives: {local_rank: 3}}]
rules:
  - kind: first-exit
    match: 'failed \(exitcode: ?(?P<code>-?\d{1,10})\)(?: local_rank: (?P<local_rank>\d{1,4}))?(?: \(pid: (?P<pid>\d{1,9}))?'
    samples:
      - line: 'failed (exitcode: -9) local_rank: 3 (pid: 12) of binary: python'
        gives: {code: -9, local_rank: 3, pid: 12}
  - kind: exit
    match: '(?:host ?: (?P<host>\S+) )?(?:rank ?: (?P<rank>\d{1,6}) \(local_rank: (?P<local_rank>\d{1,4})\) )?exitcode ?: (?P<code>-?\d{1,10}) \(pid: (?P<pid>\d{1,9})'
    samples:
      - line: 'host : node7 rank : 9 (local_rank: 1) exitcode : -11 (pid: 51)'
        gives: {host: node7, rank: 9, local_rank: 1, code: -11}
  - kind: [exit, stop]
    match:
      - '(?:Received |got signal: )(?:Signals\.)?(?P<signal>SIG[A-Z]{3,4}[12]?|\d{1,2})(?: death sig|\W*$)'
      - 'closing signal (?P<signal>SIGHUP|SIGINT|SIGQUIT)'
    unless: '^Received \d+\W*$'
    samples:
      - {line: 'Received Signals.SIGHUP death signal, shutting down workers', gives: {signal: SIGHUP}}
      - {line: 'SignalException: Process 5120 got signal: 15', gives: {signal: 15}}
      - 'Sending process 4122 closing signal SIGINT'
  - kind: stop
    match: 'death signal|SignalException'
    samples: [torch.distributed.elastic.multiprocessing.api.SignalException]
  - kind: clean-up
    match:
      - 'Sending process (?P<pid>\d{1,9}) closing signal'
      - 'Unable to shutdown process (?P<pid>\d{1,9})|forcefully exiting via'
    samples:
      - {line: 'Sending process 4122 closing signal SIGTERM', gives: {pid: 4122}}
      - 'Unable to shutdown process 101 via 15, forcefully exiting via 9'
  - kind: child-failed
    match:
      - '(?i)ChildFailedError'
      - '^\S+\.py FAILED$'
      - 'elastic\.multiprocessing\.api: ?failed'
      - 'no error file defined for parent'
      - 'torch[/\\]distributed[/\\]launcher[/\\]api\.py.* in (__call__|launch_agent)'
    samples:
      - 'torch.distributed.elastic.multiprocessing.errors.ChildFailedError:'
      - train.py FAILED
      - 'torch.distributed.elastic.multiprocessing.api:failed'
      - 'no error file defined for parent, to copy child error file'
      - 'File "/env/torch/distributed/launcher/api.py", line 138, in __call__'
  - kind: timeout
    match: 'Error waiting on exit barrier'
    samples: ['Error waiting on exit barrier. Elapsed: 300.1 seconds']
  - kind: lost-peer
    match: 'RendezvousClosedError'
    samples: [torch.distributed.elastic.rendezvous.api.RendezvousClosedError]
  - kind: leftover
    match: 'Rendezvous(Connection|Timeout)Error|client socket has timed out'
    samples: ['torch.distributed.elastic.rendezvous.api.RendezvousConnectionError: The connection to the C10d store has failed.']
  - kind: restart
    match: 'will restart worker group|Restarting worker group'
    samples: ['[default] Worker group FAILED. 1/1 attempts left; will restart worker group']
  - kind: [launch, start]
    match: 'Setting OMP_NUM_THREADS environment variable|distributed\.launch is deprecated'
    samples: ['Setting OMP_NUM_THREADS environment variable for each process to be 1 in default']
  - kind: finished
    match: 'worker group successfully finished'
    samples: ['[default] worker group successfully finished. Waiting 300 seconds for other agents']
line_starts:
  - match: ['\[default\d{1,6}\]:', '\[\d{1,5}\]: +time +:', 'Root Cause \(first', '(ERROR|WARNING):torch\.']
    samples: ['a [default0]:b', 'Failures: [1]: time : 2026', '--- Root Cause (first observed failure):', 'a ERROR:torch.distributed']
facts:
  - {fact: launcher, value: launch, in_paths: true, match: 'torch[./]distributed[./]launch(\.py| |$)', samples: [python -m torch.distributed.launch train.py]}
  - {fact: launcher, value: torchrun, in_paths: true, match: '(?i)\btorchrun\b|distributed[./](run\b|elastic)|ChildFailedError|\(local_rank: \d+\)', unless: 'errors/__init__\.py in wrapper', samples: [torchrun train.py]}
  - fact: ranks_per_node
    match: 'nproc[_-]per[_-]node\W{1,3}(?P<value>\d{1,3})\b'
    samples: [{line: torchrun --nproc-per-node=8, gives: {value: 8}}]
  - {fact: container, value: docker, match: 'host ?: [0-9a-f]{12}\b', samples: ['host : 0a1b2c3d4e5f']}
get_the_log:
  torchrun:
    - text: Or run it again with a log for each rank, and give firstfault the folder.
      command: torchrun --log-dir logs --tee 3 <YOUR_ARGUMENTS>
    - &record
      text: With `@record` on your main function, the summary itself holds the traceback.
      command: from torch.distributed.elastic.multiprocessing.errors import record
  launch:
    - text: Or run it again with a log for each rank, and give firstfault the folder.
      command: python -m torch.distributed.launch --log_dir logs --tee 3 <YOUR_ARGUMENTS>
    - *record
