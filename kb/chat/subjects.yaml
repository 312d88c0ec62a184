# What people call the causes when they ask about one or deny it. Patterns are as in words.yaml.
# The first entry that matches some words takes them, so "gpu memory" is neither "gpu" nor "memory".
# `name` follows "points to" in a sentence, and the first cause is the one that is meant by default.
- name: too small a /dev/shm
  causes: [shm-too-small, shm-not-accessible, shm-files-removed]
  words: /dev/shm, shm(.size)?, shared mem(ory)?, ipc, emptydir, memoria compartida, 共享内存, 共有メモリ
- name: another process on the GPU
  causes: [gpu-busy]
  words: >-
    (some|any|no) ?(one|body)( else)? (is |was )?(using|uses|hogging|shares)( \w+)?( gpus?| cards?)?,
    (some|any|no) ?(one|body)( else)? (is |was )?on (it|(\w+ )?(gpus?|cards?|nodes?|machine|box)),
    (an)?other (\w+ )?(users?|process(es)?|jobs?|people)( \w+){0,4} (gpus?|cards?),
    (an)?other (users?|process(es)?), zombies?, (gpus?|cards?) (is|are)(nt| not)? shared, 别人(在用显卡)?, 其他进程
- name: a memory leak
  causes: [gpu-oom, host-oom]
  cases: 'leak|grow|retained|accumulat'
  words: (memory |mem )?leak(s|ing|age)?, (memory|usage) (\w+ ){0,2}grow(s|ing)?, 内存泄[漏露]
- name: fragmented GPU memory
  causes: [gpu-oom]
  cases: fragment
  words: fragment\w*, 碎片
- name: a lack of GPU memory
  causes: [gpu-oom]
  words: >-
    (gpu|cuda|video|card|device) (mem(ory)?|ram|oom|out of memory), vram,
    (gpu|card) (is|was)(nt| not)? (\w+ )?(full|empty), 显存
- name: a lack of host RAM
  causes: [host-oom]
  words: >-
    (host|cpu|system|main) (mem(ory)?|ram|oom), ram, rss, maxrss, swap, oom.?kill\w*, cgroups?,
    memory limit, killed process(es)?, free -[hgm], --mem, arbeitsspeicher
- name: a lack of memory
  causes: [host-oom, gpu-oom]
  words: mem(ory)?, oom, memoria, memória, mémoire, speicher, памят\w+, 内存, メモリ, 메모리
- name: a full disk
  causes: [disk-full]
  words: disks?( space)?, quota, inodes?, disco, platte, диск\w*, 磁盘, 硬盘
- name: failing storage
  causes: [storage-io]
  words: storage, file ?system, nfs, lustre, gpfs, ssd, nvme, 存储
- name: the time limit
  causes: [time-limit]
  words: time ?limit, wall ?(time|clock), (running|ran) (for )?too long, out of time, 时间限制
- name: a timeout
  causes: [slow-rank-timeout, time-limit, collective-mismatch]
  words: time[ds]? ?outs?, slow (rank|node), stragglers?, 超时
- name: a hang
  causes: [job-hung, collective-mismatch]
  ends_as: [time-limit]
  words: deadlock\w*, a hang, desync\w*, 死锁
- name: a cancelled or preempted job
  causes: [job-cancelled]
  words: >-
    s?cancel\w*, pre-?empt\w*, evict\w*, spot, ctrl.c,
    (some ?(one|body)|no ?(one|body)|admin|scheduler|slurm|i (didnt|did not|never))( \w+){0,3} (kill|stop|touch)\w*, 抢占, 被取消
- name: a closed terminal
  causes: [terminal-hangup]
  words: ssh (session|connection), sighup, logg(ed|ing) out, terminal
- name: the GPU driver
  causes: [gpu-driver-too-old, gpu-driver-mismatch, gpu-driver-state]
  words: (gpu |nvidia |cuda )?drivers?, treiber, pilote, драйвер\w*, 驱动, ドライバ, 드라이버
- name: versions that do not fit each other
  causes: [package-version-conflict, cuda-library-conflict, cuda-toolkit-mismatch, extension-abi-mismatch]
  words: versions?, upgrad\w+, (py)?torch bug, incompatib\w+, install\w*, 版本
- name: a port in use
  causes: [port-in-use]
  words: ports?, 端口
- name: the network
  causes: [network-interface-wrong, rendezvous-unreachable, rdma-fault, hostname-unresolved]
  words: network\w*, firewall, infiniband, rdma, roce, ethernet, dns, ping, netzwerk, réseau, rede, сет[иь], 网络
- name: NCCL
  causes: [collective-mismatch, slow-rank-timeout, network-interface-wrong, gpu-p2p-broken, rdma-fault]
  words: nccl, collectives?, all.?reduce, p2p
- name: bad data
  causes: [bad-sample]
  words: (corrupt\w*|bad|broken|damaged) (data|samples?|images?|files?), data ?set, (the|my) data, 数据
- name: a damaged checkpoint
  causes: [checkpoint-corrupt, checkpoint-mismatch]
  words: (the|my|corrupt\w*|bad) checkpoint
- name: a diverging loss
  causes: [loss-diverged]
  words: nans?, diverg\w+, learning rate
- name: missing permissions
  causes: [file-permission]
  words: (file )?permissions? (problem|issue|error)
- name: the limit on open files
  causes: [open-files-limit]
  words: open files, file descriptors?, ulimit
- name: a faulty GPU or node
  causes: [gpu-hardware-fault]
  words: >-
    hardware, (?<!one )(?<!single )(?<!multi.)(?<!\d )(gpus?|cards?), xid, ecc, nvlink, overheat\w*, thermal,
    psu, power supply, (bad|broken|faulty|flaky) (node|machine|host), placa, tarjeta, видеокарт\w+, 显卡, 硬件
