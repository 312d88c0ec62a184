title: MosaicML Composer's launcher
launcher: composer
prefixes:
  - match: '(?P<time>\d{4}-\d\d-\d\d \d\d:\d\d:\d\d,\d{3}): rank(?P<rank>\d{1,6})\[(?P<pid>\d{1,9})\]\[[^\]]{1,60}\]: (?P<level>[A-Z]{4,8}):'
    samples:
      - {line: '2026-03-02 10:15:01,120: rank3[4415][MainThread]: INFO: composer.trainer.trainer: Using precision Precision.AMP_BF16', gives: {rank: 3, pid: 4415}}
rules:
  - kind: first-exit
    match: 'Rank (?P<rank>\d{1,6}) crashed with exit code (?P<code>-?\d{1,10})'
    samples: [{line: Rank 2 crashed with exit code -9., gives: {rank: 2, code: -9}}]
  - kind: exit
    match: 'Global rank (?P<rank>\d{1,6}) \(PID (?P<pid>\d{1,9})\) exited with code (?P<code>-?\d{1,10})'
    samples: [{line: Global rank 2 (PID 4414) exited with code 1, gives: {rank: 2, pid: 4414, code: 1}}]
  - kind: relay
    match: '^-{10}Begin global rank (?P<rank>\d{1,6}) (?:STDERR|logs)-{10}'
    samples:
      - {line: '----------Begin global rank 2 STDERR----------', gives: {rank: 2}}
      - {line: '----------Begin global rank 2 logs----------', gives: {rank: 2}}
  - kind: clean-up
    match:
      - 'Killing global rank \d{1,6} \(PID (?P<pid>\d{1,9})\) with SIGTERM'
      - 'Failed to kill global rank \d{1,6} \(PID (?P<pid>\d{1,9})\) with SIGTERM'
    samples:
      - {line: Killing global rank 0 (PID 4412) with SIGTERM, gives: {pid: 4412}}
      - {line: Failed to kill global rank 0 (PID 4412) with SIGTERM; terminating with SIGKILL instead, gives: {pid: 4412}}
  - kind: chatter  # printed after a good run too
    match: '^Waiting up to \d{1,4} seconds for all training processes to terminate'
    samples: [Waiting up to 30 seconds for all training processes to terminate. Press Ctrl-C to exit immediately.]
  - kind: child-failed
    match: 'Global rank \d{1,6} \(PID \d{1,9}\) has still not exited'
    samples: [Global rank 0 (PID 4412) has still not exited; return exit code 1.]
  - kind: stop
    match: '^Ctrl-C received; terminating training processes'
    samples: [Ctrl-C received; terminating training processes.]
  - kind: launch
    match: 'Starting distributed environment on local node for global_rank'
    samples: [Starting distributed environment on local node for global_rank(0-7)]
  - kind: finished
    match: 'Rank \d{1,6} finished successfully\.'
    samples: [Rank 0 finished successfully.]
  - kind: step
    match: '^\[batch=(?P<step>\d{1,12})(?:/(?P<steps>\d{1,12}))?\]:'
    samples: [{line: '[batch=41/2000]:', gives: {step: 41, steps: 2000}}]
facts:
  - fact: launcher
    value: composer
    in_paths: true
    match: 'composer[./]cli[./]launcher|Begin global rank \d{1,6} '
    samples: ['ERROR:composer.cli.launcher:Rank 2 crashed with exit code 1.', '----------Begin global rank 2 STDERR----------']
    lookalikes: [composer install --no-dev]
get_the_log:
  composer:
    - text: >-
        Composer shows only local rank 0 as it runs, and drops the output of a rank that died of SIGKILL or SIGTERM.
        Run it again with files for the other ranks, in a new folder, and give firstfault that folder and the console's output.
      command: mkdir logs && composer --stdout 'logs/rank{rank}.out' --stderr 'logs/rank{rank}.err' <YOUR_ARGUMENTS>
