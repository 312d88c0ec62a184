title: DeepSpeed's launcher
launcher: deepspeed
order: 10
rules:
  - kind: first-exit
    match: 'exits with return code ?= ?(?P<code>-?\d{1,10})'
    samples: [{line: "['python', 'train.py'] exits with return code = -7", gives: {code: -7}}]
  - kind: child-failed  # the same line, cut off
    match: '^\[?''?/\S*python.*'' ?\]?$|^\[''\S*python[\d.]*'', ''-u'''
    samples: ["['/env/bin/python', '-u', 'a', '--local_rank=0"]
  - kind: clean-up  # it lists the dead process too, so no `pid` is taken
    match: 'Killing subprocess \d+'
    samples: [Killing subprocess 811]
  - kind: start
    match: Initializing TorchBackend
    samples: [Initializing TorchBackend in DeepSpeed with backend nccl]
  - kind: [launch, start]
    match: '^WORLD INFO DICT'
    samples: ["WORLD INFO DICT: {'localhost': [0, 1]}"]
  - kind: finished
    match: 'Process \d+ exits successfully'
    samples: [Process 246 exits successfully.]
facts:
  - fact: launcher
    value: deepspeed
    in_paths: true
    match: 'deepspeed[./]launcher|launch\.py:\d+:(sigkill_handler|main)|exits with return code|(^|\$ )deepspeed +\S'
    samples: ['[INFO] [launch.py:319:sigkill_handler] Killing subprocess 811']
get_the_log:
  deepspeed:
    - text: Or run it again with a log for each rank, and give firstfault the folder.
      command: deepspeed --enable_each_rank_log logs <YOUR_ARGUMENTS>
