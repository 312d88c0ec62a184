id: ray-versions-differ
cause: package-version-conflict
title: This process and the Ray cluster have different versions of Ray or Python
summary: >-
  Every node and the driver need the same ones.
explanation: >-
  A cluster that was started from another environment, and is still running, is the usual reason.
signatures:
  - match: '(?-i:Version) mismatch: The cluster was started with'
    strength: decisive
symptoms:
  - a worker node cannot join Ray because of a version mismatch
fixes:
  - text: Run `ray start` and the job from one environment on every node. This shows each one's versions.
    command: ray --version; python --version
sources:
  - title: Ray's source, the check of versions
    url: https://github.com/ray-project/ray/blob/master/python/ray/_private/utils.py
examples:
  - |
    RuntimeError: Version mismatch: The cluster was started with:
    Ray: 2.40.0
    Python: 3.10.12
lookalikes:
  - |
    Connected to Ray cluster.
  - |
    WARNING utils.py:1455 -- Python patch version mismatch: The cluster was started with:
