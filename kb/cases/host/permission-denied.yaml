id: permission-denied
cause: file-permission
title: This user may not read or write a path that the job needs
summary: >-
  The usual reasons are someone else's path in a configuration, files left by an earlier run as root or in a
  container, and a volume owned by another user id.
explanation: >-
  Every folder on the way needs execute permission, and creating a file needs write permission on
  its folder. Running the job with sudo leaves more files that only root can change. On Windows
  the same error appears when a folder is opened as a file. With no path and `SemLock` in the
  trace, it is about /dev/shm.
general: true
signatures:
  - match: 'PermissionError: \[Errno 13\] (Permission denied|权限不够): b?[''"][^''"\\]+[''"]'
    unless: '(?&refused-but-not-a-file)'
    strength: decisive
  - match: '(cannot (create|open|touch|remove)|could not (create|open)|unable to (create|open) file|open file failed).*Permission denied'
    unless: '(?&refused-but-not-a-file)|/dev/(nvidia|infiniband|kfd)'
    strength: decisive
  - match: 'Errno 13\] (Permission denied|权限不够): |Permission denied \(os error 13\)|kind: PermissionDenied'
    unless: '(?&refused-but-not-a-file)'
    strength: likely
  - match: 'PermissionDeniedError.*Permission denied|Errno 1\] Operation not permitted: [''"]|attempt to write a readonly database|\.(sh|py): Permission denied'
    strength: likely
  - match: '(Directory|folder|path) \S+ is not writ(e)?able|do not have write (permissions?|access) (to|for|on) [''"]?/'
    strength: likely
  - match: '(?&script-line)\S+\.(log|out|err|txt|csv|jsonl?|ya?ml|env): Permission denied$'  # a redirection
    strength: likely
  - match: 'PermissionError: \[Errno 13\]'
    strength: possible
  - match: 'File \S+ cannot be opened'
    strength: possible
  - match: 'lmdb\.\w*Error: .*Permission denied'
    strength: likely
symptoms:
  - cannot write checkpoints to the output folder
  - permission denied on a mounted volume in the container
  - works with sudo but not as my user
  - cannot create the log folder on the cluster
  - files from Docker are owned by root
  - 没有权限写入输出目录
  - errno 13 when creating the runs directory
  - the pod runs as non-root and cannot write to the volume
  - cannot read a data set that belongs to another user
  - the default output path is under / and I am not root
  - saving the label cache next to the images is refused
  - access denied when writing the model on Windows
  - a lock file in a shared cache belongs to a colleague
  - 保存模型时提示权限不够
  - 容器里挂载的目录不可写
clues:
  - match: 'Permission denied'
    frame: 'multiprocessing[/\\]synchronize\.py in __init__|socket\.py'
    weight: -3
    why: The refused call is not on one of your files.
  - match: '</?torch_\d\S* in read-write mode'
    weight: -3
    why: The file is one of PyTorch's in /dev/shm.
question: Does `namei -l` on that path show a part that your user may not enter or write?
checks: [workdir-writable]
findings:
  - when: {match: 'denied: [''"]/[^/''"]+/?[''"]'}
    text: <ERRNO_PATH> is directly under /, where only root may create anything. An empty variable or a missing dot does that.
  - text: The job was refused <ERRNO_PATH>.
fixes:
  - text: Point the job at a folder of your own.
    variants:
      - when: {facts: {os: windows}}
        text: Check that the path is a file and not a folder, and point the job at a folder of your own.
      - when: {match: 'denied: [''"]/[^/''"]+/?[''"]'}
        text: Find where <ERRNO_PATH> is set, and point the job at a folder of your own.
        command: grep -rnIF <ERRNO_PATH> . | head
      - text: See which part of the path shuts you out. Then ask its owner for access, or use a folder of your own.
        command: id; namei -l <ERRNO_PATH>
  - text: Create the container as the owner of the mounted folder.
    command: --user "$(id -u):$(id -g)"
    when: {facts: {container: docker}}
  - text: Give the pod's group access to its volumes.
    command: 'securityContext: {fsGroup: <GROUP_ID>}'
    when: {facts: {container: kubernetes}}
    cost: Kubernetes changes the group of every file on the volume, for its other users too.
  - text: If an earlier run as root left files in a folder of your own, take them back.
    command: sudo chown -R --from=root "$(id -u):$(id -g)" <YOUR_FOLDER>
    except: [{facts: {scheduler: '.+'}}, {facts: {os: windows}}]
    root: true
sources:
  - title: Mounted folders owned by another user id
    url: https://github.com/bmaltais/kohya_ss/issues/1143
  - title: A folder that root created, cured by chown
    url: https://github.com/radames/Real-Time-Latent-Consistency-Model/issues/30
examples:
  - |
    PermissionError: [Errno 13] Permission denied: '/output/run1'
  - |
    job.sh: line 19: /data/logs/run1.log: Permission denied
lookalikes:
  - |
    git@github.com: Permission denied (publickey).
replies:
  - to: "PermissionError: [Errno 13] Permission denied: '/output/run1'"
    leads: [namei -l /output/run1]
