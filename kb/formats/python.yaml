title: Python's tracebacks and warnings, also as notebooks and rich draw them
order: 80
prefixes:
  - match: ' +\|(?= |$)'  # the margin of an exception group
    samples: ['    | OSError: [Errno 28] No space left on device']
rules:
  - kind: traceback
    match: ['Traceback \(most recent calls? ', '^(Stack \(most recent call last|Call stack:$)']
    samples: ['Traceback (most recent call last):', 'Stack (most recent call last):']
  - kind: direct-cause
    match: '^The above exception was the direct'
    samples: ['The above exception was the direct cause of the following exception:']
  - kind: while-handling
    match: '^During handling of the above exception'
    samples: ['During handling of the above exception, another exception occurred:']
  - kind: frame
    match:
      - '^[>*`]?\s?File "(?P<file>[^"]+)", line (?P<line>\d{1,9}),?(?: in (?P<function>[^\s(]*))?\s*(?P<source>.*)'
      - '^(?:Cell |Input )(?P<file>In ?\[[\d ]*\])(?:, line (?P<line>\d{1,9}))?(?:, in (?P<function>[^\s(]+))?'
      - '^File (?P<file>\S+):(?P<line>\d{1,9})(?:, in (?P<function>[^\s(]+)|$)'
      - '^(?P<file><ipython-input\S+|\S+\.py) in (?P<function><[\w :]+>|[^\s(]+)(?:\(|$)'
      - '^│ (?P<file>\S+):(?P<line>\d{1,9}) in (?P<function>[^\s│]*)'
      - '^(?P<file>\S+\.py):(?P<line>\d{1,9}) in (?P<function>\S+)$'
    samples:
      - {line: 'File "/srv/train.py", line 41, in step', gives: {file: /srv/train.py, line: 41, function: step}}
      - {line: 'Cell In[3], line 2', gives: {file: 'In[3]', line: 2}}
      - {line: 'File ~/lib/loop.py:12, in train()', gives: {file: ~/lib/loop.py, function: train}}
      - {line: '<ipython-input-5-1a2b> in <module>', gives: {function: <module>}}
      - {line: '│ /srv/train.py:12 in <module> │', gives: {line: 12}}
      - '/srv/train.py:12 in main'
  - kind: outermost-frame
    match: [' in (<module>|_run_module_as_main|<cell line)', '^Cell In ?\[\d+\], line \d+$']
    unless: '-packages[/\\].*__init__\.py'  # an import that a library guards
    samples: ['File "train.py", line 9, in <module>', 'Cell In[3], line 2']
    lookalikes: ['File "/env/site-packages/apex/__init__.py", line 8, in <module>']
  - kind: helper-frame
    match: ' in (_bootstrap(_inner)?|_feed|_serve|_pin_memory_loop)$'
    samples: ['File "/usr/lib/python3.11/threading.py", line 1045, in _bootstrap_inner']
  - kind: relaying-frame
    match: '-packages.*", line \d+, in (__[gs]etattr__|_(wrapped_)?call_impl|_forward_unimplemented|decorate_context)$'
    samples: ['File "/opt/venv/lib/python3.11/site-packages/torch/nn/modules/module.py", line 1962, in __getattr__']
  - kind: library-frame
    match:
      - '(site|dist)-packages[/\\]'
      - '[/\\](lib(64)?[/\\]python\d[\d.]*|Python\d+[/\\][Ll]ib|(envs[/\\][^/\\]+|[Aa]naconda3?|[Mm]iniconda3?)[/\\][Ll]ib)[/\\]'
      - '^File "<(frozen |string>|__array_function__|decorator-gen|@beartype|eval_with_key|template>)'
      - '[/\\](bin|Scripts)[/\\][\w-]+(-script\.py|\.exe[/\\]__main__\.py)?", line'
      - '\.(pyx|pxi|pxd|c|cpp)", line'
      - '[/\\]\.cache[/\\](huggingface[/\\]modules|torch[/\\]hub)[/\\]|[/\\]torchinductor_\w+[/\\]'
    samples:
      - 'File "/opt/venv/lib/python3.11/site-packages/torch/_tensor.py", line 581, in backward'
      - 'File "/usr/lib/python3.11/asyncio/runners.py", line 190, in run'
      - 'File "<frozen runpy>", line 198, in _run_module_as_main'
      - 'File "/opt/venv/bin/torchrun", line 8, in <module>'
      - 'File "pandas/_libs/index.pyx", line 167, in get_loc'
      - 'File "/home/a/.cache/huggingface/modules/transformers_modules/m/modeling.py", line 9, in forward'
    lookalikes: ['File "/srv/proj/lib/data.py", line 3, in load', 'File "/srv/bin/train.py", line 3, in main']
  - kind: checkout-frame  # each with folders of its own, since people name theirs after frameworks too
    match:
      - '/src/(transformers|diffusers|accelerate|peft|llamafactory|axolotl)/'
      - '/megatron/(core|training|legacy|model|data)/|/deepspeed/(runtime|ops|comm)/|/nemo/(collections|core|lightning)/'
      - '/verl/(trainer|workers|utils|single_controller)/|/openrlhf/(cli|trainer|models|utils)/|/trl/trainer/'
      - '/vllm/(v1|engine|entrypoints|model_executor|worker)/|/sglang/srt/|/swift/(cli|llm|trainers|pipelines)/'
      - '/torchtitan/(components|distributed|models)/|/ultralytics/(engine|nn|models|utils)/|/fairseq_cli/|/fairseq/(models|modules|tasks|data)/'
    unless: '/reward_score/'  # where verl's users put their own
    samples:
      - 'File "/home/a/transformers/src/transformers/trainer.py", line 9, in train'
      - 'File "/opt/Megatron-LM/megatron/core/optimizer/optimizer.py", line 9, in step'
      - 'File "/opt/verl/verl/trainer/main_ppo.py", line 9, in main'
      - 'File "/opt/vllm/vllm/v1/engine/core.py", line 9, in step'
      - 'File "/opt/torchtitan/torchtitan/components/loss.py", line 9, in forward'
    lookalikes: ['File "/home/a/megatron/train.py", line 9, in main', 'File "/srv/src/datasets/coco.py", line 9, in load']
  - kind: numbered-source
    match: '^(?:-+> ?(?P<line>\d{1,9})|\d+)(?: (?P<source>.*)|$)'
    samples: [{line: '----> 2 train()', gives: {line: 2, source: train()}}, '11 except OSError:']
  - kind: decoration
    match:
      - '^[\^~ ]+$'
      - '^[│╭╰┃❱]'
      - '^[-=*_─ ]{5,}$'
      - '^\(?\.\.\.\)?$|^\.\.\.<\d+ lines>\.\.\.$'
      - '^\[Previous line repeated'
      - '^\+[-+]+( \d+ -+)?$'
    samples: ['~~~~^^~~', '│ ❱ 12 │ train() │', '=========', '...', '[Previous line repeated 9 more times]', '+-+------- 1 -------']
  - kind: exception
    match:
      - '(^|[^\w.])([A-Za-z_]\w*\.)*([A-Z]\w*(Error|Exception|Exists)|Exception(Group)?|OutOfResources)(\(\w+\))? ?(:|：)'
      - '^\W*([A-Za-z_]\w*\.)*([A-Z]\w*(Error|Exception|Exists)|Exception|OutOfResources)\W*$'
      - '^([a-z_]\w*\.)+(errors?|exceptions?)\.[A-Z]\w*: '
      - '^(\^C)*(KeyboardInterrupt|StopIteration|_?queue\.Empty)(:?$|: )'
    unless: '^(\w+ )*\w+Error ?: ?-?\d+\.\d+(e-?\d+)?\b|^(Conda|CommandNotFound)Error: '  # a metric, or conda's message to a script
    samples: ["KeyError: 'labels'", AssertionError, 'ray.exceptions.GetTimeout: late', KeyboardInterrupt]
    lookalikes: ['Test MeanAbsoluteError: 0.213']
  - kind: class-name
    match: ['^([A-Za-z_]\w*\.)+[A-Za-z_]\w*(: |:?$)', '^[A-Z][a-z]+([A-Z][a-z]*)+(: |$)']
    samples: ['cv2.error: OpenCV(4.10.0) color.cpp:196', 'NameNotFound: no such thing']
  - kind: wrapper
    match: ['^(Base)?ExceptionGroup: ', 'RemoteTraceback', '^_?queue\.Empty$', '^\w*(Error|Exception):$']
    samples: ['ExceptionGroup: unhandled errors in a TaskGroup (1 sub-exception)', 'multiprocessing.pool.RemoteTraceback:', _queue.Empty, 'KeyError:']
  - kind: probe
    match: '^([\w.]+\.)?((ModuleNotFound|Import|PackageNotFound|Key|Index|Attribute|Name|Type|Value|FileNotFound|FileExists|NotImplemented|Assertion|UnicodeDecode|JSONDecode|HTTP)?Error|StopIteration|Empty)\b'
    samples: ["ModuleNotFoundError: No module named 'fast'", 'binascii.Error: Incorrect padding']
    lookalikes: ['OSError: [Errno 28] No space left on device']
  - kind: ignored
    match: ['^Exception ignored', '^Error in atexit', '^--- Logging error ---', '^Call stack:$|^Stack \(most recent call last', ' in _run_finalizers$']
    samples: ['Exception ignored in: <function Pool.__del__>', 'Error in atexit._run_exitfuncs:', '--- Logging error ---', 'Call stack:', 'File "util.py", line 300, in _run_finalizers']
  - kind: stop
    match: '^(\^C)*KeyboardInterrupt'
    samples: [KeyboardInterrupt]
  - kind: python-warning
    match: ['\S:\d+: \w*Warning\b', '^\w+Warning: ', '^\S+\.py:\d+: ']
    unless: '^\S+\.py:\d+: [\w.]+(Error|Exception)\b'
    samples: ['train.py:9: UserWarning: slow', 'FutureWarning: going away', 'trainer.py:54: The dataloader has few workers']
  - kind: crash
    match: ['Fatal Python error', '^\S*python[\d.]*(\.exe)?: (can''t open|No module named|Error while)', '^\S+: error: (unrecognized|the following|argum|ambiguous option)']
    samples: ['Fatal Python error: Aborted', '/usr/bin/python3: No module named torch.distributed.run', 'train.py: error: unrecognized arguments: --lr']
  - kind: native-frame
    match: ['^(Current thread|Thread) 0x', '^Extension modules: ']
    samples: ['Current thread 0x00007f (most recent call first):', 'Extension modules: numpy.core (total: 9)']
  - kind: child-failed
    match: ['CalledProcessError', 'exited with non-zero status', 'One of the subprocesses has abruptly died']
    samples: ["subprocess.CalledProcessError: Command 'x' returned non-zero exit status 1.", 'RuntimeError: Step 3 exited with non-zero status 1', 'RuntimeError: One of the subprocesses has abruptly died during map operation.']
  - kind: lost-peer
    match: ['(?i)Connection (closed|reset) by (remote )?peer|ConnectionResetError', '(?i)Broken ?pipe', '^EOFError$', 'BrokenProcessPool', 'resource_sharer\.py.* in detach', 'multiprocessing.spawn\.py.* in _main$', 'CancelledError']
    unless: '^(requests|urllib3|httpx|httpcore|aiohttp|botocore)\.'  # a web server is no part of the job
    samples:
      - 'ConnectionResetError: [Errno 104] Connection reset by peer'
      - 'BrokenPipeError: [Errno 32] Broken pipe'
      - EOFError
      - 'concurrent.futures.process.BrokenProcessPool: A process was terminated abruptly'
      - 'File "/usr/lib/python3.11/multiprocessing/resource_sharer.py", line 57, in detach'
      - 'File "/usr/lib/python3.11/multiprocessing/spawn.py", line 132, in _main'
      - asyncio.exceptions.CancelledError
    lookalikes: ["requests.exceptions.ConnectionError: ('Connection aborted.', ConnectionResetError(104, 'Connection reset by peer'))"]
  - kind: leftover
    match: '(?i)address already in use|EADDRINUSE'
    samples: ['OSError: [Errno 98] Address already in use']
line_starts:
  - match: ['(Original |Exception Group )?Traceback \(most recent', 'During handling of the above|The above exception was']
    unless: '  Traceback \(most recent$'  # a notebook puts the class before it
    samples: ['step 3Traceback (most recent call last):', 'x During handling of the above exception']
  - match: '(?P<same_writer>File "[^"]+", line \d)'
    samples: ['run() File "train.py", line 3, in main']
  - weak: true
    match: ['(?P<same_writer>([A-Za-z_]\w{0,40}\.){0,8}[A-Z]\w{0,60}(Error|Exception):|KeyboardInterrupt)', '/\S{1,300}\.py:\d+: ', 'usage: |[\w-]{1,60}\.py: error:']
    samples: ['run() KeyError: 3', 'x /srv/a.py:3: UserWarning: y', 'x train.py: error: no']
facts:
  - fact: python
    in_paths: true
    match: '(?i)\bpython(?:(?:[ _]?version)?["'']?[ :=v-]{1,4}["'']?)?(?P<value>[23]\.\d{1,2})\b'
    samples: [{line: 'Python version: 3.11.7', gives: {value: '3.11'}}]
