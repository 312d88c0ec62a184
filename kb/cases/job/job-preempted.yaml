id: job-preempted
cause: job-cancelled
title: The job was preempted or requeued, or its spot machine was taken back
summary: >-
  Nothing in the job is at fault, and it can run again as it is. Preemptible queues and spot machines
  are lent until someone else needs them, so expect it again.
explanation: >-
  A requeued Slurm job runs its script again from the top, under the same id, and may overwrite
  its own log. "DUE TO JOB REQUEUE" is also printed when an administrator, or the job itself near
  its time limit, asks for the requeue.
rerun: yes
signatures:
  - match: 'DUE TO PREEMPTION|TERM_PREEMPT|TERM_RC\b|this job is preempted|\bstate[:=] ?PREEMPTED|JobState=PREEMPTED|(?-i:^\d.*[ |]PREEMPTED\b)'
    strength: decisive
  - match: 'DUE TO JOB REQUEUE'
    unless: 'timed-out|auto-requeue'
    strength: likely
  - match: 'Preempted by (pod |a pod )?\S+ on node|PreemptionByScheduler|Preempted (in order to admit|to accommodate)'
    strength: decisive
  - match: 'SpotInterruption|Spot (instance|VM) (was |has been )?(interrupted|reclaimed|preempted|terminated)|instance-terminated-no-capacity|compute\.instances\.preempted|Instance was preempted'
    strength: decisive
  - match: 'node was (terminated|preempted|drained).{0,40}(preempt|spot)|actor.s node was (preempted|terminated expectedly)'
    strength: likely
  - match: '\b(is|was|were|are|gets?|got|getting|being|been) (\w+ly )?pre-?empted|\bin state PREEMPTED|被.{0,10}抢占|(spot|preemptible) (\w+ )?(instance|node|VM|worker)s? (\w+ ){0,2}(reclaimed|terminated|interrupted|taken)'
    unless: 'Sequence group \S+ is preempted|PreemptionMode|KV cache'
    strength: likely
symptoms:
  - job on the preemptible partition is stopped at random times
  - spot instance disappears during training
  - job restarts from scratch after being requeued
  - a higher-priority job took my GPUs
clues:
  - match: 'DUE TO (PREEMPTION|JOB REQUEUE)'
    weight: 1
    why: Slurm gives the reason.
checks: [slurm-cancelled]
findings:
  - when: [{match: DUE TO JOB REQUEUE}, {match: PREEMPT, also: '\bRestarts=[1-9]'}]
    text: Slurm has put job <JOB_ID> back in the queue, so it runs again without being submitted.
  - when: {facts: {scheduler: slurm}}
    text: Slurm may have requeued the job already, which `squeue -j <JOB_ID>` shows.
fixes:
  - text: See when it starts again, and that it then loads its newest checkpoint.
    command: squeue --start -j <JOB_ID>
    when: [{match: DUE TO JOB REQUEUE}, {match: PREEMPT, also: '\bRestarts=[1-9]'}]
    except: {match: this job is preempted}
    cost: Without `--open-mode=append`, the new run may overwrite this log.
  - use: resume
  - text: Submit it so that Slurm starts it again by itself and keeps its log.
    command: '#SBATCH --requeue --open-mode=append'
    when: [{facts: {scheduler: slurm}}, {match: 'PREEMPTED +\d+:\d'}]
    except: [{match: this job is preempted|DUE TO JOB REQUEUE}, {match: PREEMPT, also: '\bRestarts=[1-9]'}]
    cost: The script runs again from its top, so it must load its newest checkpoint by itself.
  - text: submitit requeues the job by itself. Give the callable a `checkpoint` method, so that it goes on where it was.
    when: {match: this job is preempted}
  - use: save-checkpoints
  - text: Use a queue, priority class or machine type that is not preempted.
    cost: It costs more or waits longer.
sources:
  - title: Slurm's messages for a cancelled step
    url: https://github.com/SchedMD/slurm/blob/master/src/slurmd/slurmstepd/req.c
  - title: How submitit tells a timeout from a preemption
    url: https://github.com/facebookincubator/submitit/blob/main/submitit/core/job_environment.py
  - title: LSF termination reasons
    url: https://www.ibm.com/docs/SSWRJV_10.1.0/lsf_admin/termination_reasons_lsf.html
examples:
  - |
    slurmstepd: error: *** JOB 8812 ON gpu04 CANCELLED AT 2024-03-01T10:00:02 DUE TO PREEMPTION ***
  - |
    tensorflow.python.framework.errors_impl.UnavailableError: TPUPollingThread found TPU b'node-1' in state PREEMPTED, and health HEALTHY
  - |
    The whole run fails

    One of my two workers gets preempted and then the other one fails too.
lookalikes:
  - |
    WARNING scheduler.py:1057] Sequence group 12 is preempted by PreemptionMode.RECOMPUTE mode because there is not enough KV cache space.
  - |
    WARNING scheduler.py:1057] Sequence group 12 is preempted by PreemptionMode.RECOMPUTE mode because there is not enough KV cache space.
replies:
  - to: |
      using world size: 8, data-parallel size: 8
       iteration     2000/   50000 | consumed samples: 512000 | lm loss: 2.81E+00 |
        successfully saved checkpoint from iteration    2000 to /ckpt/gpt [ t 1/1, p 1/1 ]
       iteration     2010/   50000 | consumed samples: 514560 | lm loss: 2.80E+00 |
      slurmstepd: error: *** JOB 8812 ON gpu04 CANCELLED AT 2024-03-01T10:00:02 DUE TO PREEMPTION ***
    leads: [--load /ckpt/gpt]
    never: [resume_from_checkpoint, no checkpoint]
  - to: |
      JobId=8812
      JobState=PREEMPTED ExitCode=0:0
      Restarts=1
    leads: [squeue --start -j 8812]
    never: ['#SBATCH --requeue', may have requeued]
