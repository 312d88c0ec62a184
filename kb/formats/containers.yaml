title: Kubernetes, Singularity and Docker
order: 5
prefixes:
  - match: ' *\[pod/(?P<host>[\w.-]{1,100})/[\w.-]{1,100}\]'  # kubectl logs --prefix
    implies: {container: kubernetes}
    samples: [{line: '[pod/job-worker-1/pytorch] step 1', gives: {host: job-worker-1}}]
rules:
  - kind: [crash, kill-record]
    match: '^Reason: +Evicted'
    samples: ['Reason: Evicted']
  - kind: child-failed
    match: BackoffLimitExceeded
    samples: ['Job has reached the specified backoff limit: BackoffLimitExceeded']
facts:
  - fact: container
    value: kubernetes
    match: '(?i)\b(kubernetes|kubectl|kubelet|k8s|OOMKilled|pytorchjob|kubeflow|emptyDir|GKE|EKS|openshift|kuberay)\b|\.svc\.cluster\.local|\bpods?\b'
    samples: ['Reason: OOMKilled']
  - {fact: container, value: singularity, match: '(?i)\b(singularity|apptainer)\b', samples: [apptainer exec train.sif]}
  - fact: container
    value: docker
    match: ['(?i)\b(docker(file)?|podman|(in|inside) (a|the|my) container)\b|容器', '(root@|^)[0-9a-f]{12}\b[: ]']
    samples: [I run it in Docker, 'root@0a1b2c3d4e5f:/app#']
get_the_log:
  kubernetes:
    - text: Under Kubernetes, get each pod's log; add `--previous` if its container was restarted.
      command: kubectl logs <POD> --all-containers --prefix > pod.log
