title: accelerate and the transformers Trainer
order: 15
rules:
  - kind: finished
    match: ['''train_runtime''', '^(\*+ (train|eval|predict|test) metrics \*+|Training completed\. Do not forget)']
    samples: ["{'train_runtime': 9.3, 'epoch': 1.0}", '***** eval metrics *****']
  - kind: diverged  # the Trainer prints a NaN loss as 0.0
    match: '''loss'': ''?0(\.0)?''?, ''grad_norm'': ''?nan'
    samples: ["{'loss': 0.0, 'grad_norm': nan, 'epoch': 0.1}"]
  - kind: start
    match: 'Loading checkpoint shards|were not passed to `accelerate launch`'
    samples: ['Loading checkpoint shards: 50%']
line_starts:
  - weak: true
    match: '\{''loss'''
    samples: ["x {'loss': 2.1}"]
facts:
  - {fact: launcher, value: accelerate, in_paths: true, match: 'accelerate[ -]launch|accelerate/commands/launch\.py', samples: [accelerate launch train.py]}
  - fact: world_size
    match: 'Num processes: (?P<value>\d{1,6})\b'
    samples: [{line: 'Num processes: 8', gives: {value: 8}}]
get_the_log:
  accelerate:
    - text: Or run it again with `--debug`, which prints the failed worker's traceback.
      command: accelerate launch --debug <YOUR_ARGUMENTS> 2>&1 | tee train.log
