title: PyTorch Lightning
launcher: lightning
order: 40
rules:
  - kind: first-exit
    match: '(?:\[rank: (?P<rank>\d{1,6})\] )?Child process with PID (?P<pid>\d{1,9}) terminated with code (?P<code>-?\d{1,10})'
    samples:
      - line: '[rank: 1] Child process with PID 88 terminated with code -11. Forcefully terminating'
        gives: {rank: 1, pid: 88, code: -11}
  - kind: stop
    match: 'Detected KeyboardInterrupt, attempting graceful shutdown'
    unless: '^rank_zero_(warn|info)\('
    samples: ['Detected KeyboardInterrupt, attempting graceful shutdown ...']
  - kind: start
    match: '^GPU available: '
    samples: ['GPU available: True (cuda), used: True']
  - kind: finished
    match: '`Trainer.fit` stopped'
    samples: ['`Trainer.fit` stopped: `max_epochs=3` reached.']
facts:
  - {fact: launcher, value: lightning, in_paths: true, match: 'GLOBAL_RANK: \d+, MEMBER|Child process with PID|lightning/\S+/trainer', samples: ['GLOBAL_RANK: 0, MEMBER: 1/16']}
  - fact: world_size
    match: ['MEMBER: \d+/(?P<value>\d{1,6})\b', 'Starting with (?P<value>\d{1,6}) processes']
    samples: [{line: 'GLOBAL_RANK: 0, MEMBER: 1/16', gives: {value: 16}}, All distributed processes registered. Starting with 4 processes]
    lookalikes: [Starting with 5 epochs]
get_the_log:
  lightning:
    - text: Or run it again and keep both streams; the child processes print to the same terminal.
      command: python -u <YOUR_SCRIPT> 2>&1 | tee train.log
