title: Hydra, JAX, Optuna, PaddlePaddle's launcher, TensorFlow's start-up and experiment trackers
order: 60
prefixes:
  - match: '\[(?P<level>[IWE]) (?P<time>\d{4}-\d\d-\d\d \d\d:\d\d:\d\d,\d{3})\]'
    samples: [{line: '[W 2026-03-01 10:30:05,113] Trial 3 failed', gives: {level: W}}]
rules:
  - kind: work
    match: '^Trial \d+ (finished with value|pruned)'
    samples: ['Trial 4 finished with value: 0.84 and parameters: {}.']
  - kind: uncaught
    match: '^Error executing job with overrides'
    samples: ["Error executing job with overrides: ['lr=0.1']"]
  - kind: wrapper
    match: '^jax\S*\.(SimplifiedTraceback|UnfilteredStackTrace|JaxStackTraceBeforeTransformation)'
    samples: ['jax.errors.SimplifiedTraceback: For simplicity, JAX has removed its internal frames']
  - kind: child-failed
    match: 'ABORT!!! Out of all \d+ trainers'
    samples: ['ABORT!!! Out of all 8 trainers, the trainer process with rank=[5] was aborted.']
  - kind: side-error
    match: ['^wandb: (ERROR )?(Error (while calling|uploading)|Network error|Failed to (detect|sample)|Dropped streaming)', 'Unable to register cu\w+ factory']
    samples: ['wandb: ERROR Error while calling W&B API: run not found', 'Unable to register cuDNN factory: Attempting to register factory']
  - kind: chatter
    match: ['^(wandb|swanlab|COMET INFO|\[neptune\]):?( |$)', '^Set the environment variable HYDRA_FULL_ERROR']
    unless: '^wandb: (ERROR|WARNING)'
    samples: ['wandb: train/loss 0.21', 'Set the environment variable HYDRA_FULL_ERROR=1 for a complete stack trace.']
  - kind: closing-words
    match: '^wandb: (Run summary|Synced \d|Find logs at|Waiting for W&B process to finish\W+success)'
    samples: ['wandb: Find logs at: ./wandb/run-1/logs']
