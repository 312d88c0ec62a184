id: gpu-p2p-hang
cause: gpu-p2p-broken
title: Direct transfers between GPUs never arrive, so the first collective hangs
summary: >-
  The driver says that the GPUs can reach each other over PCIe, but ACS or the IOMMU diverts the traffic. NCCL starts
  without error, then waits for data with the GPUs at 100%. A longer timeout will not help.
explanation: >-
  The signs are one node, one GPU or Gloo working, and NCCL's log ending at "Init COMPLETE" or "via P2P". It
  is the wrong diagnosis if earlier collectives succeeded, or if one rank never reached the collective:
  ranks that wait for a slow one show 100% too. Virtual machines need ACS, so there only the NCCL setting is
  available.
general: true
signatures:
  - match: 'Watchdog caught collective operation timeout|WorkNCCL\(SeqNum=\d+.*(timing out|timeout)'
    strength: possible
  - match: 'DDP expects same model across all ranks.*inconsistent 0 params'
    strength: possible
  - match: '((?&hang)|\bfrozen).{0,120}\b100 ?%.{0,20}(gpu|util|usage)|((?&hang)|\bfrozen).{0,120}(gpu|util|usage).{0,30}\b100 ?%|(gpu|util).{0,30}\b100 ?%.{0,100}((?&hang)|no progress)|卡(住|死).{0,40}100 ?%'
    unless: '(?&says-it-trained-first)'
    strength: likely
  - match: 'NCCL_P2P_DISABLE=.?1\S* (fixes|fixed|solves|solved|helps|works|makes it work)|(works|runs|fine) (only )?(with|after|when|if) (I )?(set(ting)? |export )?.?NCCL_P2P_DISABLE'
    strength: likely
  - match: 'AMD-Vi: Event logged \[IO_PAGE_FAULT|DMAR: \[DMA (Read|Write).*fault addr'
    also: 'nvidia|\bgpus?\b|nccl'
    strength: likely
  - match: '(?&hang)'
    also: 'Init COMPLETE|via P2P|vLLM is using nccl|All distributed processes registered|(single|one|1) gpu.{0,30}(works|fine|ok)|(works|fine) (\w+ )?(on|with) (a )?(single|one|1) gpu|单卡.{0,8}(正常|可以|没问题)'
    unless_error: '(?&says-it-trained-first)'
    strength: possible
  - match: '(?&hang)'
    also: '(?s)(multi(ple)?[ -]?(\w+ ){0,2}(gpu|card)|\b(two|four|dual|[248]) ?[x*]? ?(\w+ ){0,2}(gpus|cards)\b|\b[248] ?[x*] ?(RTX|A|L|[345]0)|\bDDP\b|DataParallel|nccl|tensor.parallel|deepspeed|[多双两][卡张]).*((\b|RTX|x)([345]0[6-9]0|A[456]000|A4500|A40|A30|L40S?|L20|6000 ?Ada|PRO 6000)(s|ti|D)?\b)|((\b|RTX|x)([345]0[6-9]0|A[456]000|A4500|A40|A30|L40S?|L20|6000 ?Ada|PRO 6000)(s|ti|D)?\b).*(multi(ple)?[ -]?(\w+ ){0,2}(gpu|card)|\b(two|four|dual|[248]) ?[x*]? ?(\w+ ){0,2}(gpus|cards)\b|\b[248] ?[x*] ?(RTX|A|L|[345]0)|\bDDP\b|DataParallel|nccl|tensor.parallel|deepspeed|[多双两][卡张])'
    unless: '(?&says-it-trained-first)'
    strength: possible
  - match: '((\b|RTX|x)([345]0[6-9]0|A[456]000|A4500|A40|A30|L40S?|L20|6000 ?Ada|PRO 6000)(s|ti|D)?\b).{0,60}\b(but|while|whereas)\b.{0,30}\b(runs?|works?|fine)\b.{0,20}\b(on|with) .{0,12}(A100|V100|H100|TITAN|[12]080|3090)'
    unless: '\w(Error|Exception): |no kernel image|sm_\d|slow'
    strength: possible
  - match: '(?&hang)'
    also: '(runs?|trains?) (\w+ )?(on|with) (a |only )?(single|one|1) (gpu|card)|\b(works?|fine|ok) (\w+ )?with gloo'
    strength: possible
  - match: '(p2pBandwidthLatencyTest|simpleP2P)\W.{0,40}((?&hang)|\bfail(s|ed)\b)|NCCL_P2P_DISABLE=.?1\S* (avoids|cures|resolves|gets around|后.{0,4}(正常|可以))'
    strength: likely
symptoms:
  - multi-GPU training hangs at the start with both GPUs at 100%
  - one GPU works but two GPUs freeze with no error
  - DDP is stuck when wrapping the model
  - the first all_reduce or barrier never returns
  - NCCL prints Init COMPLETE and then nothing
  - it works with gloo but hangs with nccl
  - DataParallel freezes in forward and cannot be killed
  - tensor parallel start-up hangs after NCCL initialises
  - nccl-tests hangs on a single machine
  - some pairs of GPUs work together and others hang
  - it runs only with NCCL_P2P_DISABLE=1
  - 单卡正常，多卡训练一开始就卡住，GPU 利用率 100%
  - 双卡 NCCL 初始化后卡死没有报错
  - the same script trains on A100s and hangs silently on two RTX 4090s
  - A6000 or A40 workstation never starts the first step, while older cards do
  - Threadripper or EPYC machine deadlocks as soon as two GPUs talk
  - 4090 多卡一直卡住不动，换 A100 就正常
clues:
  - facts: {collective_seq: 'first'}
    weight: 3
    why: The very first collective timed out, so the GPUs may never have exchanged data.
  - facts: {collective_seq: 'differs'}
    weight: -3
    why: Ranks stopped at different collectives.
  - match: 'SeqNum=\d{2,},'
    weight: -3
    why: Earlier collectives had completed.
  - facts: {phase: 'running'}
    weight: -2
    why: Training steps had completed.
  - facts: {silent_rank: '\d+'}
    weight: -2
    why: One rank never reached the collective.
  - facts: {nodes: 'many'}
    weight: -2
    why: Across nodes, the network is the likelier fault.
  - facts: {collective_op: 'differs'}
    weight: -2
    why: Ranks were in different kinds of collective.
  - facts: {gpu: '(RTX|GTX|TITAN|A[456]000|A40|A30|L4|L20).*'}
    weight: 1
    why: These cards talk over PCIe, where peer-to-peer often breaks.
  - match: '(?&hang)'
    also: '\b(works?|runs?|fine|ok)\b.{0,40}(A100|V100|H100|TITAN|[12]080|(other|another|different) (machine|server|gpus|cards))|(A100|V100|H100|3090).{0,8}(可以|正常|没问题)'
    weight: 1
    why: The same code runs on other cards.
  - facts: {p2p: 'off'}
    unless: 'NCCL_P2P_DISABLE=.?1\S* .{0,12}(fix|solve|help|work|avoid|cure|resolve|gets around|正常|可以)|(works|runs|fine) .{0,30}NCCL_P2P_DISABLE'
    weight: -2
    why: NCCL's direct transfers were already off.
  - facts: {backend: gloo}
    unless: '\bnccl\b'
    weight: -3
    why: Gloo makes no direct transfers between GPUs.
question: Does the job run with `NCCL_P2P_DISABLE=1`?
checks: [pci-acs, iommu, all-reduce]
fixes:
  - text: Send NCCL's traffic through host memory. If the job then runs, the diagnosis is confirmed.
    command: export NCCL_P2P_DISABLE=1
    except: [{facts: {p2p: 'off'}}, {facts: {backend: gloo}, unless: '\bnccl\b'}]
    cost: Slower collectives. On machines with NVLink, `NCCL_P2P_LEVEL=NVL` keeps the fast links.
  - text: >-
      On bare metal, turn off ACS and the IOMMU (VT-d, AMD-Vi) in the BIOS, or boot with `iommu=pt`. "SrcValid+"
      here means that ACS is on.
    command: sudo lspci -vvv | grep ACSCtl
    root: true
    cost: A reboot, which ends everybody's jobs, and weaker device isolation. Passthrough to virtual machines needs both.
  - use: upgrade-the-driver
    text: Update the host's driver, since some versions wrongly advertised peer-to-peer on GeForce cards.
sources:
  - title: NCCL user guide, GPU troubleshooting
    url: https://github.com/NVIDIA/nccl/blob/master/docs/userguide/source/troubleshooting/gpu_troubleshooting.rst
  - title: Multi-GPU example freezes, traced to ACS
    url: https://github.com/pytorch/pytorch/issues/24081
  - title: Parallel training hangs, cured by disabling the IOMMU
    url: https://github.com/stas00/toolbox/issues/1
  - title: Training starts on other cards but not on the A6000
    url: https://github.com/pytorch/pytorch/issues/76101
  - title: A hang cured by a newer driver
    url: https://github.com/dmlc/xgboost/issues/11242
examples:
  - |
    Training on one card is fine. With two it hangs before the first step, and both GPUs sit at 100% utilisation.
  - |
    [rank0]:[E ProcessGroupNCCL.cpp:563] [Rank 0] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=1, OpType=ALLGATHER, NumelIn=1, NumelOut=2, Timeout(ms)=600000) ran for 600031 milliseconds before timing out.
    [rank1]:[E ProcessGroupNCCL.cpp:563] [Rank 1] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=1, OpType=ALLGATHER, NumelIn=1, NumelOut=2, Timeout(ms)=600000) ran for 600044 milliseconds before timing out.
  - |
    DDP is stuck on two RTX 4090 cards

    My script prints nothing after it starts. It works on our A100 server.
  - |
    Two cards never finish a step

    On my machine p2pBandwidthLatencyTest hangs, and so does training.
lookalikes:
  - |
    [rank1]:[E ProcessGroupNCCL.cpp:563] [Rank 1] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=48211, OpType=ALLREDUCE, NumelIn=1, NumelOut=1, Timeout(ms)=600000) ran for 600044 milliseconds before timing out.
  - |
    Training freezes after the first epoch

    My two GPUs sit at 100%, and a single GPU works fine.
replies:
  - to: |
      + export NCCL_P2P_DISABLE=1
      Training on one card is fine. With two it hangs before the first step, and both GPUs sit at 100% utilisation.
    never: [export NCCL_P2P_DISABLE]
