title: PBS and LSF
order: 60
rules:
  - kind: time-limit
    match: ['PBS: job killed: walltime', TERM_RUNLIMIT]
    samples: ['=>> PBS: job killed: walltime 86432 exceeded limit 86400', 'TERM_RUNLIMIT: job killed after reaching LSF run time limit.']
  - kind: scheduler-stop
    match: 'TERM_(OWNER|ADMIN|PREEMPT)'
    samples: ['TERM_OWNER: job killed by owner.']
  - kind: [crash, kill-record]
    match: ['PBS: job killed: [pv]?mem', TERM_MEMLIMIT]
    samples: ['=>> PBS: job killed: mem 9gb exceeded limit 8gb', 'TERM_MEMLIMIT: job killed after reaching LSF memory usage limit.']
  - kind: [launch, start]
    match: '^Sender: LSF System'
    samples: ['Sender: LSF System <lsfadmin@node7>']
facts:
  - {fact: scheduler, value: pbs, match: '\bPBS\b|\bqsub\b', samples: [qsub job.sh]}
  - {fact: scheduler, value: lsf, match: '\b(LSF|bsub|BSUB|TERM_[A-Z]+LIMIT)\b', samples: ['#BSUB -W 4:00']}
