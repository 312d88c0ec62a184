id: cancelled-on-request
cause: job-cancelled
title: Someone cancelled the job
summary: >-
  The scheduler was told to end it, by you, an administrator or a script that runs under one of those accounts.
  It did not crash.
explanation: >-
  Slurm adds "DUE TO" to its notice for a time limit, a preemption, a requeue and a failed node, so a notice with no
  reason comes from `scancel`. Some sites cancel jobs that leave their GPUs idle. If you cancelled because the job was
  stuck, the hang is the problem. Tracebacks after the notice show only where each process was.
rerun: no
signatures:
  - match: '\bCANCELLED by \d+|^\d[\d_+]* .*CANCELLED\+|TERM_(FORCE_|REQUEUE_)?(OWNER|ADMIN)'
    strength: decisive
  - match: '\*\*\* JOB \S+ (ON \S+ )?CANCELLED AT \S+( DUE to SIGNAL \w+)? \*\*\*'
    unless: '(?&stopped-by-own-fault)|(?&stopped-by-scheduler)'
    strength: likely
  - match: '(?&launcher-got-sigterm)|\*\*\* STEP \S+ ON \S+ CANCELLED AT'
    also: '\*\*\* JOB \S+ (ON \S+ )?CANCELLED AT \S+( DUE to SIGNAL \w+)? \*\*\*'
    unless: '(?&stopped-by-own-fault)|(?&stopped-by-scheduler)'
    strength: likely
  - match: '^(Job)?State(=|: )CANCELLED|(?-i:^\d[\d_+]*[ |](.*[ |])?CANCELLED[ |]\d+:\d)'
    strength: likely
  - match: 'Job deleted at request of \S+@'
    unless: 'exceeded wallclock|job killed: '
    strength: likely
symptoms:
  - job was cancelled and I did not cancel it
  - someone ran scancel or kill on my run
  - the administrator or platform killed my job
  - 任务被平台或管理员取消
clues:
  - match: '(?&launcher-got-sigterm)'
    weight: 1
    why: The launcher itself received the signal.
  - match: '\*\*\* JOB \S+ (ON \S+ )?CANCELLED AT \S+( DUE to SIGNAL \w+)? \*\*\*'
    weight: 1
    why: Slurm names no limit, preemption or failure as the reason.
  - match: 'srun: error: .*(Exited with exit code|Segmentation|Aborted|Killed|Bus error)'
    weight: -2
    why: A task had failed by itself, and Slurm then stopped the rest.
question: Do the scheduler's records show that the job was cancelled?
checks: [slurm-cancelled]
values:
  USER_ID: {kind: number, where: log, match: 'CANCELLED by (\d+)'}
  REQUESTER: {kind: name, match: 'at request of ([\w.-]+)@'}
findings:
  - text: The request came from user id <USER_ID>.
  - text: The request came from <REQUESTER>.
fixes:
  - text: If that was not you, see whose id it is, and ask why before you submit again.
    when: {known: [USER_ID]}
    variants:
      - command: id -un <USER_ID>
  - use: ask-slurm-how-it-ended
    text: If that was not you, see who did it. "CANCELLED by" is followed by the user id.
    except: {known: [USER_ID]}
  - text: If that was not you, ask why before you submit again.
    except: [{known: [USER_ID]}, {facts: {scheduler: slurm}}]
  - use: resume
sources:
  - title: Slurm's messages for a cancelled step
    url: https://github.com/SchedMD/slurm/blob/master/src/slurmd/slurmstepd/req.c
  - title: LSF termination reasons
    url: https://www.ibm.com/docs/SSWRJV_10.1.0/lsf_admin/termination_reasons_lsf.html
  - title: A PBS job deleted by an administrator
    url: https://github.com/cBio/cbio-cluster/issues/403
examples:
  - |
    slurmstepd: error: *** JOB 8812 ON gpu04 CANCELLED AT 2024-03-01T10:00:02 ***
  - |
    PBS_Server.2210;Job;5512.head;Job deleted at request of root@head
lookalikes:
  - |
    slurmstepd: error: *** JOB 8812 ON gpu04 CANCELLED AT 2024-03-01T10:00:02 DUE TO PREEMPTION ***
  - |
    torch.distributed.elastic.multiprocessing.api.SignalException: Process 5120 got signal: 15
replies:
  - to: 'slurmstepd: error: *** JOB 8812 ON gpu04 CANCELLED AT 2024-03-01T10:00:02 ***'
    leads: [sacct -X -j 8812]
    never: [traceback]
