id: terminated-from-outside
cause: job-cancelled
title: Something outside the job told it to stop
summary: >-
  SIGTERM (15), and SIGKILL (9) when a grace period ends, come from elsewhere: `scancel`, `kill`,
  `docker stop`, a deleted pod or a shutdown. A traceback shows only where the launcher was waiting.
  The sender's records hold the reason.
explanation: >-
  In a job on several nodes, the scheduler or operator also stops the healthy nodes after one has
  failed, so read the other nodes' logs first. "Sending process ... closing signal SIGTERM" alone
  is different: that is the launcher cleaning up after a worker's own failure. A time limit and
  some memory watchdogs send SIGTERM too.
general: true
signatures:
  - match: TERM_EXTERNAL_SIGNAL
    strength: decisive
  - match: '(?&launcher-got-sigterm)'
    unless: '(?&stopped-by-own-fault)'
    strength: likely
  - facts: {signal: SIGTERM}
    unless: '(?&stopped-by-own-fault)'
    strength: likely
  - match: '\*\*\* (JOB|STEP) \S+ (ON \S+ )?CANCELLED AT \S+( DUE to SIGNAL \w+)? \*\*\*'
    unless: '(?&stopped-by-own-fault)'
    strength: likely
  - match: 'has not produced any output \(state: CANCELLED|Job allocation \d+ has been revoked|Received SIGTERM: 15|SIGTERMException'
    unless: '(?&stopped-by-own-fault)'
    strength: likely
  - facts: {signal: SIGKILL}
    strength: possible
  - match: 'got signal: 3\b|Received (3|Signals\.SIGQUIT) death signal'
    strength: possible
  - match: '(?&says-killed)'
    unless: '\w(Error|Exception): |killed by (signal|\w*admin|the user|me\b)|SIG(BUS|SEGV|TERM|HUP|ABRT|ILL|FPE)|Bus error|nohup|\bssh\b|released|zombie|(?&hang)|time limit|wall.?time|preempt'
    strength: possible
  - match: '\bSignalException\b|death signal'
    unless: '(?&launcher-names-signal)'
    strength: possible
  - match: 'Command terminated by signal 15\b'
    unless: 'exceeded wallclock|job killed: '
    strength: likely
symptoms:
  - training stops with signal 15 and no error of its own
  - process prints Terminated and exits
  - exit code 143 in the middle of training
  - launcher receives a death signal and shuts down the workers
  - container was stopped during training
  - all ranks end at once with no traceback
  - the server rebooted during the run
  - 训练中途收到 SIGTERM 被终止
  - the spot instance went away in the middle of an epoch
  - Kubernetes deleted the pod while it was training
  - 平台回收了实例，训练被中断
clues:
  - match: '(?&launcher-got-sigterm)'
    weight: 1
    why: The launcher itself received the signal.
  - facts: {signal: SIGKILL}
    unless: 'CANCELLED|TERM_|death signal'
    weight: -1
    why: A cancellation normally starts with SIGTERM.
  - match: 'srun: error: .*(Exited with exit code|Segmentation|Aborted|Killed|Bus error)'
    weight: -2
    why: A task had failed by itself, and Slurm then stopped the rest.
  - facts: {signal: 'SIGKILL', container: 'docker|kubernetes'}
    unless: '(?&scheduler-or-stop-request)'
    weight: -2
    why: Nothing shows a scheduler or a request to stop this container.
question: >-
  Do the scheduler's or platform's records show that the job was cancelled, stopped or preempted?
checks: [slurm-cancelled]
fixes:
  - text: The script runs the job under `timeout`, which sends this signal when its time is up. Give it longer.
    when: {match: 'Terminated timeout '}
  - use: ask-slurm-how-it-ended
  - text: Read the namespace's events soon, since they expire.
    command: kubectl get events --sort-by=.lastTimestamp
    when: {facts: {scheduler: kubernetes}}
  - use: resume
  - text: If you did not stop it, look in the host's journal for a shutdown, a stopped container or a watchdog.
    command: journalctl --since yesterday | grep -iE 'shutting down|stopping|oomd|earlyoom|killed' | tail -50
    except: [{facts: {scheduler: '.+'}}, {facts: {os: windows|macos}}, {facts: {notebook: colab|kaggle}}]
  - use: save-checkpoints
sources:
  - title: Slurm's messages for a cancelled step
    url: https://github.com/SchedMD/slurm/blob/master/src/slurmd/slurmstepd/req.c
  - title: LSF termination reasons
    url: https://www.ibm.com/docs/SSWRJV_10.1.0/lsf_admin/termination_reasons_lsf.html
examples:
  - |
    TERM_EXTERNAL_SIGNAL: job killed by a signal external to LSF.
  - |
    torch.distributed.elastic.multiprocessing.api.SignalException: Process 5120 got signal: 15
  - |
    slurmstepd: error: *** STEP 8812.0 ON gpu04 CANCELLED AT 2024-03-01T10:00:02 ***
lookalikes:
  - |
    WARNING:torch.distributed.elastic.multiprocessing.api:Sending process 4122 closing signal SIGTERM
    ERROR:torch.distributed.elastic.multiprocessing.api:failed (exitcode: -9) local_rank: 0 (pid: 4121) of binary: /usr/bin/python3
