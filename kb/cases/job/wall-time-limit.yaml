id: wall-time-limit
cause: time-limit
title: The scheduler ended the job at its time limit
summary: >-
  The job did not crash: it was stopped when its time was up.
explanation: >-
  A job that asks for no time gets the queue's default, which may be short, and in Slurm `--time=12:00` means
  twelve minutes. Check that the log was still advancing at the end: a job that hung also runs into its limit,
  and more time would not help it. A checkpoint that was being written at that moment may be incomplete.
  Tracebacks after the notice are consequences.
general: true
signatures:
  - match: 'DUE TO TIME LIMIT|has exceeded its time limit and its allocation has been revoked'
    strength: decisive
  - match: 'job killed: walltime|walltime \d+ exceeded limit|TERM_(RUNLIMIT|DEADLINE)'
    strength: decisive
  - match: '(Job|Pod) was active (on the node )?longer than (the )?specified deadline'
    strength: decisive
  - match: '\bState[:=] ?TIMEOUT\b|Failed, Run time \S+ TIMEOUT|JobState=TIMEOUT|(?-i:^\d[\d_+]*[ |](.*[ |])?TIMEOUT([ |]|$))'
    strength: decisive
  - match: 'exceeded hard wallclock time|job exceeded wallclock limit|MaxRuntimeExceeded|exceeded the max(imum)? allowed execution duration'
    strength: decisive
  - match: 'Reason: +DeadlineExceeded|exceeded the maximum execution time of'
    strength: likely
  - match: '(?&launcher-got-sigterm)'
    unless: 'DUE TO (PREEMPTION|NODE FAILURE|JOB REQUEUE)'
    strength: possible
  - facts: {signal: 'SIGTERM|SIGKILL|SIGUSR1|SIGUSR2', scheduler: 'slurm|pbs|lsf'}
    strength: possible
  - facts: {signal: SIGKILL}
    strength: possible
  - match: 'qmaster enforced h_rt|FunctionTimeoutError|hit its timeout of \d+s'
    strength: likely
  - match: '\b(hits?|hitting|reach\w*|exceed\w*|ran (into|past|out of)|runs? (into|past|out of)|due to|because of) (\S+ ){0,4}(wall[ -]?(time|clock)|(run ?)?time limit)|(wall[ -]?(time|clock)( limit)?|time limit) (is |was |gets |has been )?(reached|exceeded|hit|up\b|expire)|(超过|达到|到了?).{0,8}(时间|时长)(限制|上限)'
    also: 'slurm|sbatch|cluster|\bHPC\b|\bPBS\b|\bLSF\b|partition|queue|kaggle|集群|作业'
    unless: '\w(Error|Exception): |before (\S+ ){0,4}(wall|time limit)'
    strength: likely
symptoms:
  - job always stops after exactly the same number of hours
  - Slurm job ends with state TIMEOUT
  - training is cut off after 24 hours on the cluster
  - walltime exceeded before training finished
  - job is terminated before the last epoch with no error
  - Kaggle session stops after twelve hours
  - Kubernetes job fails with deadline exceeded
  - interactive allocation expired during training
  - 作业运行到时间上限被调度器终止
  - the batch job is cancelled due to the time limit while the loss is still falling
  - PBS kills the run when its walltime is up
  - LSF ends the job at the run limit
  - SageMaker stops training at the maximum runtime
  - srun session ends after one hour on the debug partition
  - 超过 walltime，任务被取消
  - 每次都在 48 小时整被杀掉
clues:
  - facts: {signal: SIGKILL}
    unless: 'slurm|srun|PBS|TERM_|deadline'
    weight: -1
    why: Nothing in the log points to a scheduler.
  - match: 'OOM ?Killed|oom[-_]kill(:| event)|Out of memory: Kill|invoked oom-killer'
    weight: -3
    why: An out-of-memory kill is on record.
  - facts: {signal: 'SIGKILL', container: 'docker|kubernetes'}
    unless: '(?&scheduler-or-stop-request)'
    weight: -2
    why: Nothing shows a scheduler or a request to stop this container.
question: Did the job run for just as long as its time limit?
checks: [slurm-time-limit]
values:
  LIMIT:  # or else the run time, which is close to it
    kind: text
    where: log
    match: '(?:--time[= ]|#SBATCH -t |TimeLimit=|walltime=|Job Wall-clock time: )((?:\d+-)?\d+:\d\d:\d\d)'
  TWICE_THE_DAYS: {kind: number, of: LIMIT, match: '^([1-9]\d*)-0', times: 2}
  TWICE_THE_HOURS: {kind: number, of: LIMIT, match: '^(?:0-)?0*([1-9]\d*):[0-2]\d:', times: 2}
  TWICE_THE_MINUTES: {kind: number, of: LIMIT, match: '^(?:0-)?0+:0?([1-9]\d?):', times: 2}
  TWICE_THE_SECONDS: {kind: number, match: 'walltime \d+ exceeded limit (\d+)', times: 2}
  RUN_TIME: {kind: text, where: log, match: '(?:Job Wall-clock time: |resources_used\.walltime=)((?:\d+-)?\d+:\d\d:\d\d)'}
  BAR: {kind: text, where: log, match: '\| (\d+/\d+ \[[\d:]+<\d+:\d\d:\d\d), +[\d.]+(?:it/s|s/it)'}
  BAR_COUNT: {kind: text, of: BAR, match: '^(\S+)'}
  BAR_TIME_LEFT: {kind: text, of: BAR, match: '<(.+)'}
findings:
  - text: Its progress bar stood at <BAR_COUNT>, with <BAR_TIME_LEFT> to go.
  - text: It ran for <RUN_TIME>.
  - text: Its time limit was <LIMIT>.
fixes:
  - use: resume
  - text: Ask for more time.
    cost: Longer jobs may wait longer.
    variants:
      - when: {facts: {scheduler: slurm}}
        text: Ask for more time. `sinfo -o '%P %l'` lists each partition's maximum.
        command: --time=<TWICE_THE_DAYS>-00:00:00
      - when: {facts: {scheduler: slurm}}
        text: Ask for more time. `sinfo -o '%P %l'` lists each partition's maximum.
        command: --time=<TWICE_THE_HOURS>:00:00
      - when: {facts: {scheduler: slurm}}
        text: Ask for more minutes. `sinfo -o '%P %l'` lists each partition's maximum.
        command: --time=<TWICE_THE_MINUTES>
      - when: {facts: {scheduler: slurm}}
        text: Raise `--time`. These show what the job had, and each partition's maximum.
        command: sacct -X -j <JOB_ID> -o Partition,Timelimit; sinfo -o '%P %l'
      - when: [{facts: {scheduler: slurm}}, {match: '(?-i:\bTIMEOUT\b)'}]
        text: Raise `--time`, up to the partition's maximum that this shows.
        command: sinfo -o '%P %l'
      - text: Ask for more time. PBS reads a bare number as seconds.
        command: -l walltime=<TWICE_THE_SECONDS>
      - when: {facts: {scheduler: pbs}}
        text: Raise `-l walltime=` in the job's request.
      - when: {match: TERM_DEADLINE}
        text: Move or drop the termination time, `-t`, in the job's request.
      - when: {facts: {scheduler: lsf}}
        text: Raise `-W` in the job's request.
      - when: [{facts: {scheduler: kubernetes}}, {match: 'specified deadline|DeadlineExceeded'}]
        text: Raise or remove `activeDeadlineSeconds`. On a Job it covers all retries together.
        cost: A job that hangs holds its GPUs for longer.
  - use: save-checkpoints
  - text: Have Slurm warn the job five minutes before the end, and save in a handler of that signal.
    command: '#SBATCH --signal=USR1@300'
    when: {facts: {scheduler: slurm}}
    except: {facts: {task: inference}}
    cost: Only what `srun` started gets the signal, and a process that does not handle it dies of it.
    variants:
      - when: {facts: {framework: lightning}}
        text: Have Slurm warn the job five minutes before the end. Lightning then saves and requeues it.
      - when: {facts: {framework: megatron}}
        text: Set `--exit-duration-in-mins` a little below the limit, so that Megatron saves and exits in time.
        command: ''
        cost: The last minutes of the allocation go unused.
      - when: {facts: {launcher: 'torchrun|launch|accelerate|deepspeed'}}
        text: Save often enough that little is lost at the limit, and submit the next part to follow this one.
        command: '#SBATCH --dependency=singleton'
        cost: Jobs of the same name then run one at a time.
sources:
  - title: Slurm's messages for a cancelled step
    url: https://github.com/SchedMD/slurm/blob/master/src/slurmd/slurmstepd/req.c
  - title: The sbatch manual
    url: https://github.com/SchedMD/slurm/blob/master/doc/man/man1/sbatch.1
  - title: OpenPBS's messages for exceeded limits
    url: https://github.com/openpbs/openpbs/blob/master/src/resmom/mom_main.c
  - title: LSF termination reasons
    url: https://www.ibm.com/docs/SSWRJV_10.1.0/lsf_admin/termination_reasons_lsf.html
  - title: Moab's message for the same limit
    url: https://github.com/CoBrALab/MAGeTbrain/issues/20
examples:
  - |
    slurmstepd: error: *** JOB 8812 ON gpu04 CANCELLED AT 2024-03-01T10:00:02 DUE TO TIME LIMIT ***
  - |
    =>> PBS: job killed: walltime 86432 exceeded limit 86400
  - |
    MOAB_INFO:  job exceeded wallclock limit
  - |
    Run killed on the cluster

    My run reached the 48 hour wall time and was killed in epoch 30.
  - |
    训练被终止

    作业超过了集群的时间限制，被杀掉了
lookalikes:
  - |
    #SBATCH --time=72:00:00
  - |
    grpc._channel._InactiveRpcError: StatusCode.DEADLINE_EXCEEDED
  - |
    Feature: stop before the wall time limit is reached

    On Slurm clusters we would like training to end cleanly.
replies:
  - to: |
      #SBATCH --time=04:00:00
      [INFO|trainer.py:3801] 2026-05-29 19:15:11,214 >> Saving model checkpoint to out/checkpoint-2000
      [INFO|tokenization_utils_base.py:2646] 2026-05-29 19:15:12,214 >> tokenizer config file saved in out/checkpoint-2000/tokenizer_config.json
       62%|######    | 2100/3400 [3:59:32<2:28:17,  6.84s/it]
      slurmstepd: error: *** JOB 8812 ON gpu04 CANCELLED AT 2026-05-29T19:26:40 DUE TO TIME LIMIT ***
    leads: [resume_from_checkpoint="out/checkpoint-2000", '2100/3400, with 2:28:17 to go']
    never: [no checkpoint, walltime]
  - to: |
      #SBATCH --time=04:00:00
      step 900 loss 2.1
      slurmstepd: error: *** JOB 8812 ON gpu04 CANCELLED AT 2026-05-29T19:26:40 DUE TO TIME LIMIT ***
    leads: ['--time=8:00:00', 'Its time limit was 04:00:00']
    never: [ran for]
  - to: |
      slurmstepd: error: *** JOB 8812 ON gpu04 CANCELLED AT 2026-05-29T19:26:40 DUE TO TIME LIMIT ***
      Job Wall-clock time: 04:00:23
    leads: ['It ran for 04:00:23']
    never: [traceback]
  - to: '=>> PBS: job killed: walltime 86432 exceeded limit 86400'
    leads: [walltime=172800]
    never: [SBATCH, sinfo]
