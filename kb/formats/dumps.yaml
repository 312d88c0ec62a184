title: Dumps of a hung job, from py-spy, faulthandler, the flight recorder and firstfault itself
order: 65
rules:
  # What starts a dump, or a part of one.
  - kind: dumped-process
    match: '^Process (?P<pid>\d{1,9}): \S'
    samples: [{line: 'Process 2574: /env/bin/python -u train.py', gives: {pid: 2574}}]
  - kind: dump-label  # as a person or a loop puts it above each rank's dump
    match: '(?i)^[\W_]*(?:\S*/)?rank[ _:=-]*(?P<rank>\d{1,6})(?:\.\w+| \([^)]*\))?\W*$'
    samples: [{line: '=== Rank 2 ===', gives: {rank: 2}}, {line: '==> dumps/rank2.txt <==', gives: {rank: 2}}]
    lookalikes: ['rank 2 is ready']
  - kind: dump-detail
    match: ['^Python v\d\.\d+\S* \(', '^Parent Process (?P<parent>\d{1,9}): ', '^<no Python frame>$']
    samples: ['Python v3.11.7 (/env/bin/python3.11)', {line: 'Parent Process 2379: torchrun', gives: {parent: 2379}}, <no Python frame>]
  - kind: dumped-thread
    match:
      - '^Thread (?:0x[0-9A-Fa-f]+|\d+) \((?P<state>idle|active)(?:\+gil)?\)(?:: "(?P<name>[^"]*)")?$'
      - '^(?:(?:Current thread|Thread) 0x[0-9A-Fa-f]+(?: \[[^\]]*\])?|Stack) \(most recent call first\):'
    samples:
      - {line: 'Thread 2574 (active+gil): "MainThread"', gives: {state: active, name: MainThread}}
      - 'Current thread 0x00007f928b7deb80 (most recent call first):'
  - kind: dump-timer
    match: '^Timeout \(\d+:\d\d:\d\d(?:\.\d+)?\)!'
    samples: ['Timeout (0:10:00)!']
  - kind: crash-dump
    match: ['Fatal Python error|Windows fatal exception', '^Extension modules: ']
    samples: ['Fatal Python error: Segmentation fault', 'Extension modules: numpy.core (total: 9)']
  - kind: live-stack
    match: '^Stack of (?P<worker>a worker of )?ranks? (?P<ranks>[\d,/-]+)(?: of (?P<world>\d{1,6}))? on (?P<host>[\w.-]+), (?P<state>idle|busy|moving) '
    samples:
      - {line: 'Stack of ranks 0,1,3 of 4 on node1, idle for 3 s:', gives: {ranks: '0,1,3', world: 4, host: node1, state: idle}}
      - {line: 'Stack of a worker of rank 2 on node1, busy for 3 s:', gives: {ranks: 2, state: busy}}
  - kind: sampled-frame
    match:
      - '^(?P<function>[^\s(]+) \((?P<file>.+?):(?P<line>\d{1,9})\)(?:: (?P<source>.+))?$'
    samples:
      - {line: 'Queue.get (multiprocessing/queues.py:113)', gives: {function: Queue.get, file: multiprocessing/queues.py, line: 113}}
      - {line: 'main (/srv/train.py:56): dist.all_reduce(x)', gives: {source: dist.all_reduce(x)}}
  - kind: recorder
    match: '^Flight recorder(?: of rank (?P<rank>\d{1,6}))?: \d+ collectives recorded'
    samples: [{line: 'Flight recorder of rank 2: 2000 collectives recorded, 2 unfinished', gives: {rank: 2}}]
  - kind: group-position
    match:
      - '^Group (?P<group>[\w.-]+)(?: \((?P<purpose>[\w.-]+)\))?(?: of ranks (?P<ranks>[\d,/-]+))?: (?:no collective|enqueued (?P<enqueued>-?\d{1,18}), completed (?P<completed>-?\d{1,18}))(?: after (?P<last_ops>[\w.,-]+))?(?:; (?P<verb>waits in|ended with|finished) (?P<op>[\w.-]+) #(?P<seq>\d{1,18})(?: of (?P<size>\d{1,18}) (?P<dtype>[\w.-]+))?(?: with rank (?P<peers>[\d,/-]+))?)?'
    samples:
      - {line: 'Group 3 (tensor) of ranks 0-3: enqueued 86, completed 84; waits in all_reduce #85 of 64 Float', gives: {group: 3, ranks: 0-3, op: all_reduce, seq: 85, size: 64}}
      - {line: 'Group 0: enqueued 2, completed 2 after broadcast,barrier', gives: {last_ops: 'broadcast,barrier'}}
      - {line: 'Group 39 of ranks 0,8: no collective; waits in send #7 with rank 8', gives: {peers: 8}}
  - kind: watchdog-position
    match: '\[PG (?:ID \d+ PG GUID )?(?P<group>\w+) ?(?:\((?P<purpose>[\w.-]*)\))? Rank (?P<rank>\d{1,6})\].*[Ll]ast enqueued (?:NCCL )?work: (?P<enqueued>-?\d{1,18}),.* last completed (?:NCCL )?work: (?P<completed>-?\d{1,18})'
    unless: 'update periodically'
    samples:
      - {line: '[PG ID 5 PG GUID 37(TENSOR) Rank 1] failure detected by watchdog at work sequence id: 9 PG status: last enqueued work: 12, last completed work: 8', gives: {group: 37, enqueued: 12, completed: 8}}
      - {line: '[PG 0 (default_pg) Rank 3] Timeout at NCCL work: 1, last enqueued NCCL work: 1, last completed NCCL work: -1.', gives: {group: 0, rank: 3, completed: -1}}
  - kind: stalled
    match: '^firstfault: no progress for \S+, so the job is ended'
    samples: ['firstfault: no progress for 10m, so the job is ended']
  - kind: own-answer
    match: '^firstfault: (?:what these stacks show|no stacks: )'
    samples: ['firstfault: what these stacks show']
  - kind: own-answer-end
    match: '^firstfault: the job runs on$'
    samples: ['firstfault: the job runs on']

  # What a stack's frames say that its rank is doing. Whichever tool printed a frame, it is tried as
  # Python prints it, and the innermost frame's line of code after `source: `.
  - kind: waits-for-ranks
    match:
      - 'distributed_c10d\.py", line \d+, in _?(?P<op>all_\w+|(?:monitored_)?barrier|broadcast\w*|reduce\w*|gather\w*|scatter\w*|i?send\w*|i?recv\w*|batch_isend_irecv|new_group|init_process_group)$'
      - 'parallel[/\\]distributed\.py", line \d+, in (?P<op>_sync_buffers|_sync_module_buffers|_distributed_broadcast_coalesced|_check_global_requires_backward_grad_sync|_pre_forward)$'
      - 'distributed[/\\](?:utils|_functional_collectives)\.py", line \d+, in (?P<op>_verify_param_shape_across_processes|_sync_params_and_buffers|wait_tensor)$'
      - '^source: .*\b(?P<op>(?:work|handle|req|request)s?(?:\[\w+\])?\.wait)\('
    samples:
      - {line: 'File "torch/distributed/distributed_c10d.py", line 3252, in all_reduce', gives: {op: all_reduce}}
      - 'File "torch/nn/parallel/distributed.py", line 2100, in _distributed_broadcast_coalesced'
      - 'File "torch/distributed/utils.py", line 281, in _verify_param_shape_across_processes'
      - 'source: work.wait()'
  - kind: waits-for-gpu
    match:
      - 'torch[/\\](?:cuda|accelerator)[/\\]\w+\.py", line \d+, in synchronize$'
      - '^source: .*\.(?:item|cpu|tolist)\(\)'
    samples: ['File "torch/cuda/__init__.py", line 954, in synchronize', 'source: total += loss.item()']
  - kind: waits-for-data
    match: 'utils[/\\]data[/\\]dataloader\.py", line \d+, in '
    samples: ['File "torch/utils/data/dataloader.py", line 1291, in _try_get_data']
  - kind: waits-for-lock
    match:
      - '(?:filelock[/\\]\w+|file_baton)\.py", line \d+, in '
      - '(?:threading|synchronize)\.py", line \d+, in (?:acquire|__enter__)$'
      - '(?i)^source: (?:with [\w.]*(?:\b|_)(?:r?lock|mutex|semaphore)\w*:|.*(?:\.acquire|\bflock|\blockf)\()'
    samples:
      - 'File "filelock/_api.py", line 344, in acquire'
      - 'File "multiprocessing/synchronize.py", line 95, in __enter__'
      - 'source: with self._lock:'
      - 'source: fcntl.flock(file, fcntl.LOCK_EX)'
    lookalikes: ['source: with block:']
  - kind: leaving
    match: '(?:distributed_c10d|threading)\.py", line \d+, in (?:destroy_process_group|_shutdown)$'
    samples: ['File "torch/distributed/distributed_c10d.py", line 2184, in destroy_process_group']
  - kind: launcher-frame
    match:
      - '(?:elastic[/\\]agent[/\\]server[/\\]api|deepspeed[/\\]launcher[/\\]\w+|accelerate[/\\]commands[/\\]launch|composer[/\\]cli[/\\]launcher|watch[/\\]supervisor)\.py", line'
      - 'torch[/\\]multiprocessing[/\\]spawn\.py", line \d+, in join$'
    samples: ['File "torch/distributed/elastic/agent/server/api.py", line 923, in _invoke_run', 'File "torch/multiprocessing/spawn.py", line 144, in join']
  - kind: runs-a-program
    match: '[/\\]subprocess\.py", line \d+, in (?:wait|communicate)$'
    samples: ['File "/usr/lib/python3.11/subprocess.py", line 1264, in wait']
  - kind: worker-frame  # where a process starts that serves a rank, and is none itself
    match:
      - '(?:_utils[/\\]worker|pool|futures[/\\]process|managers)\.py", line \d+, in (?:_worker_loop|worker|_process_worker|_run_server)$'
      - '(?:resource_tracker|compile_worker[/\\]\w+|wandb[/\\]sdk[/\\]service[/\\]\w+|watch[/\\]examiner)\.py", line \d+, in (?:main|serve|_examine)$'
    samples: ['File "torch/utils/data/_utils/worker.py", line 349, in _worker_loop', 'File "multiprocessing/resource_tracker.py", line 239, in main']
  - kind: short-library-frame  # py-spy drops the folders that show a package to be installed
    match: '^File "(?:torch\w*|transformers|accelerate|datasets|deepspeed|(?:pytorch_)?lightning\w*|megatron|trl|peft|vllm|ray|triton|numpy|pandas|pyarrow|PIL|tqdm|filelock|fsspec|safetensors|huggingface_hub|webdataset|wandb|requests|urllib3|botocore|hydra|fire|click|absl|multiprocess|mmengine|composer|jax)[/\\]'
    samples: ['File "torch/_tensor.py", line 623, in backward']
    lookalikes: ['File "src/train.py", line 9, in main']
record_a_dump:
  - match: &nccl 'WorkNCCL\(|NCCL work|ProcessGroupNCCL.s watchdog|Watchdog caught'
    at_least: {torch: '2.9'}
    text: &recorder >-
      To learn which rank is stuck, set these for the next run. At the timeout each rank writes a file;
      diagnose them all together with the log.
    command: export TORCH_FR_BUFFER_SIZE=2000 TORCH_NCCL_DUMP_ON_TIMEOUT=1 TORCH_FR_DUMP_TEMP_FILE=$PWD/trace_
    samples: &timeout ['Watchdog caught collective operation timeout: WorkNCCL(SeqNum=7, OpType=ALLREDUCE)']
  - match: *nccl
    below: {torch: '2.2'}
    text: This torch has no flight recorder. Set this for the next run, and the timeout names the ranks that are behind.
    command: export NCCL_DESYNC_DEBUG=1
    samples: *timeout
  - match: *nccl  # later versions still read these names
    text: *recorder
    command: export TORCH_NCCL_TRACE_BUFFER_SIZE=2000 TORCH_NCCL_DUMP_ON_TIMEOUT=1 TORCH_NCCL_DEBUG_INFO_TEMP_FILE=$PWD/trace_
    samples: *timeout
  - match: 'Timed out waiting \d+ms for (?:recv|send)|monitoredBarrier'
    text: >-
      Gloo writes no dump at a timeout. Add this to the script: the stuck rank then prints its stack
      when the launcher ends it, and that log names its line.
    command: import faulthandler, signal; faulthandler.register(signal.SIGTERM, chain=True)
    samples: ['RuntimeError: Timed out waiting 1800000ms for recv operation to complete']
