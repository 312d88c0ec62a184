id: pod-cannot-pull-image
cause: container-cannot-start
title: The node cannot pull the pod's image
summary: >-
  The container never started. The name or tag is wrong, the registry wants a login, or the node cannot reach it.
explanation: >-
  A registry may answer alike for an image that is private and one that does not exist.
signatures:
  - match: 'ImagePullBackOff|ErrImage(Never)?Pull|InvalidImageName|(Failed to pull|Back-off pulling) image "'
    unless: '^Status: (Running|Succeeded)|no space left'
    strength: decisive
symptoms:
  - the pod is stuck in ImagePullBackOff
values:
  IMAGE: {kind: path, where: log, match: '(?:to pull|off pulling) image "([^"]+)"'}
findings:
  - text: The image is `<IMAGE>`.
fixes:
  - text: Read the registry's answer, then correct the name and tag, or give the pod `imagePullSecrets`.
    command: kubectl get events --field-selector reason=Failed
    variants:
      - {when: {also: ErrImageNeverPull}, text: 'The pod has `imagePullPolicy: Never`. Load the image on that node, or change the policy.', command: ''}
      - {when: {also: 'toomanyrequests|429 Too Many'}, text: The registry limits pulls. Log in with `imagePullSecrets` or use a mirror., command: ''}
      - when: {also: 'unauthorized|access denied|403 Forbidden|no basic auth'}
        text: Check the name. If it is right, name a login for that registry from this list under the pod's `imagePullSecrets`.
        command: kubectl get secrets --field-selector type=kubernetes.io/dockerconfigjson
      - {when: {also: 'not found|manifest unknown'}, text: The registry has no such tag. Push it or correct it., command: docker manifest inspect <IMAGE>}
      - {when: {also: 'i/o timeout|no such host|x509'}, text: 'Have the admins check the node''s DNS, proxy and certificates for that registry.', command: ''}
sources:
  - title: Kubernetes, debugging pods
    url: https://kubernetes.io/docs/tasks/debug/debug-application/debug-pods
examples:
  - |
    NAME READY STATUS RESTARTS AGE
    train-0 0/1 ImagePullBackOff 0 3m
lookalikes:
  - |
    Normal  Pulled  2m  kubelet  Successfully pulled image "trainer:1"
