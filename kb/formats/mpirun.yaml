title: Open MPI's mpirun, and Horovod
launcher: mpirun
order: 30
prefixes:
  - match: ' *\[\d{1,6},(?P<rank>\d{1,6})\]<std(?:out|err)>:'  # --tag-output
    samples: [{line: '[1,5]<stderr>:step 1', gives: {rank: 5}}]
rules:
  - kind: first-exit
    match:
      - 'rank (?P<rank>\d{1,6}) with PID \d+ on node (?P<host>\S+)(?: exited on signal (?P<signal>\d{1,2})\b)?'
      - 'Process name: \[(?:\[\d+,\d+\]|[\w@.-]+),(?P<rank>\d{1,6})\](?: Exit code: +(?P<code>\d{1,3}))?'
    samples:
      - {line: 'mpirun noticed that process rank 2 with PID 0 on node n1 exited on signal 4', gives: {rank: 2, host: n1, signal: 4}}
      - {line: 'Process name: [[4012,1],3]', gives: {rank: 3}}
      - {line: 'Process name: [[4012,1],3] Exit code: 2', gives: {rank: 3, code: 2}}
  - kind: child-failed
    match: ['mpirun (detected|noticed)', 'Primary job +terminated normally', 'Horovod detected that']
    samples: ['mpirun detected that one or more processes exited', 'Primary job terminated normally, but 1 process returned', 'RuntimeError: Horovod detected that one or more processes exited']
facts:
  - {fact: launcher, value: mpirun, in_paths: true, match: '\b(mpirun|mpiexec|horovodrun)\b', samples: [mpirun -np 8 python train.py]}
get_the_log:
  mpirun:
    - text: Or run it again with each line marked by its rank.
      command: mpirun --tag-output <YOUR_ARGUMENTS> 2>&1 | tee train.log
