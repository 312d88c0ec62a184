id: disk-full-on-a-server
cause: disk-full
title: The disk of a server that the job writes to is full
summary: >-
  The error came back from a database, a tracking server or another service. Unless that runs on the job's node,
  `df` there shows nothing wrong.
explanation: >-
  A path in the message is the server's. If the server runs in a container, its volume can be full while its host has room.
blame: unknown
signatures:
  - match: '(?&no-space-left)|database or disk is full|errors\.DiskFull'
    facts: {raised_in: server}
    strength: decisive
symptoms:
  - the tracking server or its database has no space left
clues:
  - match: '(?&no-space-left)|database or disk is full|errors\.DiskFull'
    facts: {raised_in: server}
    weight: 3
    why: A server sent this error in its reply.
question: Does `df -h` on the server, inside its container if it has one, show a full file system?
fixes:
  - text: Free space on the server, or ask its owner to. Run there, this shows which file system is full.
    command: df -h
  - text: Until then, have the job write its metrics and results to local files.
sources:
  - title: PostgreSQL cannot extend a file on a full disk
    url: https://github.com/dwyl/learn-postgresql/issues/125
examples:
  - |
    mlflow.exceptions.RestException: INTERNAL_ERROR: [Errno 28] No space left on device: '/mlruns/4/meta.yaml'
  - |
    psycopg2.errors.DiskFull: could not extend file "base/16384/2619": No space left on device
lookalikes:
  - |
    OSError: [Errno 28] No space left on device: '/data/run7/metrics.json'
replies:
  - to: "mlflow.exceptions.RestException: INTERNAL_ERROR: [Errno 28] No space left on device: '/mlruns/4/meta.yaml'"
    leads: [on the server]
    never: [checkpoints]
