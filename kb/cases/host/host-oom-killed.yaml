id: host-oom-killed
cause: host-oom
title: The job was killed for using too much host RAM
summary: >-
  SIGKILL (exit code -9 or 137, or a bare "Killed") leaves no traceback. Its usual sender is the kernel, when RAM or
  the memory limit of the container or job runs out. Running out of GPU memory would raise a Python error.
explanation: >-
  All ranks on a node and all of their DataLoader workers draw on the same RAM, and files in
  /dev/shm count too. The kernel kills the largest process and the launcher then stops the others
  with SIGTERM. A low figure shortly before the kill proves little, since peaks last seconds, and
  `free` in a container shows the host's memory and not the limit. Schedulers and people send
  SIGKILL as well; only the kernel's log (`sudo dmesg -T`) or the cgroup's oom_kill counter
  settles it. `ps -eo rss,pid,cmd --sort=-rss`, run now and then, shows which process grows.
general: true
proven: true
signatures:
  - match: 'Out of memory: Kill(ed)? process|invoked oom-killer|oom-kill:constraint=|oom_reaper: reaped process'
    strength: decisive
  - match: 'killed by (the )?(linux |kernel )?OOM[- ]killer|systemd-oomd killed|Failed with result ''oom-kill''|earlyoom.*sending SIG'
    unless: 'Some common causes include'  # Ray lists this guess for every worker that vanishes
    strength: decisive
  - facts: {signal: SIGKILL}
    strength: likely
  - match: '(^|\d )已杀死$|died with <Signals\.SIGKILL|exit codes of the workers are \{SIGKILL'
    strength: likely
  - match: '(ran|run|runs|running) out of (cpu|host|system) (ram|memory)|(ran|runs|running) out of ram\b'
    strength: likely
  - match: 'One of the subprocesses has abruptly died during map operation'
    strength: possible
  - match: 'A process in the process pool was terminated abruptly|excessive memory usage causing the Operating System to kill'
    strength: possible
  - match: 'Worker unexpectedly exits with a connection error code 2|killed by SIGKILL by OOM killer'
    strength: possible
  - match: '(?&says-killed)'
    unless: '\w(Error|Exception): |died or was killed|killed by (signal|\w*admin|the user|me\b)|SIG(BUS|SEGV|TERM|HUP|ABRT|ILL|FPE)|Bus error|nohup|\bssh\b|released|zombie|(?&hang)|time limit|wall.?time|preempt|\b(only|always) on (one |a |the same |this |that )?(particular |specific |single )?(node|host)\b|\b(one|a) (particular|specific|certain) (node|host)\b|\b(other|different|another) nodes? (\w+ ){0,3}(fine|ok|works?|avoids?)\b|(某个|某一个|同一个|特定)节点|(其他|别的|换个?)节点.{0,6}(正常|没问题|就好)'
    strength: likely
  - match: '(?&says-killed)'
    unless: '\w(Error|Exception): |killed by signal'
    strength: possible
  - match: '\b(RAM|(cpu|host|system) memory)( usage| consumption)? (keeps? (on )?(increasing|growing|rising)|(increases|grows) (with |after )?(every|each|gradually|steadily|until)|fills up|is exhausted)|内存(占用)?(一直|不断|持续|逐渐|越来越)(增|上涨|上升|飙升|多|大|高)|内存(爆|耗尽|占满)'
    strength: possible
  - match: 'WTERMSIG 9\b'
    strength: possible
symptoms:
  - process is killed with no error message
  - training just prints Killed and stops
  - exits with return code -9
  - exit code 137 with no traceback
  - RAM usage keeps growing until the process dies
  - CPU memory fills up and the machine freezes during training
  - killed while saving the checkpoint or merging the weights
  - killed during evaluation after the first epoch
  - killed while tokenizing or loading a large data set
  - GPU memory is mostly free but the job gets killed
  - works on two GPUs but is killed on eight
  - 训练时进程被 kill，没有任何报错
  - 内存占满后进程被杀死，返回码 -9
  - DeepSpeed kills its subprocesses while the 13B model loads, with no Python error
  - is 32 GB of system RAM not enough, the script dies while caching images
  - swap fills, the server stops responding and Python is gone
  - 内存一直上涨，几个 epoch 后进程消失
  - 显存还有很多，但是程序直接显示已杀死
clues:
  - match: '(?&stopped-by-scheduler)'
    weight: -3
    why: The scheduler says that it ended the job for another reason.
  - match: 'Unable to shutdown process \d+ via|forcefully exiting via'
    weight: -2
    why: The launcher itself sent SIGKILL to workers that did not stop.
  - facts: {signal: 'SIGKILL', container: 'docker|kubernetes'}
    unless: '(?&scheduler-or-stop-request)'
    weight: 1
    why: Containers often have a memory limit.
question: >-
  Does `sudo dmesg -T | grep -i 'killed process'` on that node show a kill at the time of the
  failure?
checks: [oom-kills, memory-cgroup, ram]
values:
  HELD_GB: {kind: number, match: 'anon-rss:(\d+)kB', times: 0.000001024}
findings:
  - text: The kernel killed the process when it held about <HELD_GB> GB.
fixes:
  - use: more-host-memory
  - use: fewer-loader-workers
    when: {at_least: {loader_workers: 4}, facts: {phase: running}}
  - text: Use fewer processes in `map`. Each holds its own batch.
    command: dataset.map(function, num_proc=2, writer_batch_size=100)
    when: {match: 'died during map operation'}
    cost: Preparing the data takes longer.
  - text: >-
      Hold less in RAM: read the data set from disk instead of caching it, and keep no batches or predictions in a
      list.
    cost: Reading from disk can slow each step.
  - text: Start fewer ranks and DataLoader workers on each node. Each holds its own copy of the weights or the data.
    except: {at_least: {loader_workers: 4}, facts: {phase: running}}
    cost: Training is slower.
  - use: add-swap
sources:
  - title: Return code -9 is the host running out of memory
    url: https://github.com/deepspeedai/DeepSpeed/issues/4239
  - title: Return code -9 with RAM seen full
    url: https://github.com/hiyouga/LlamaFactory/issues/4629
  - title: Training killed until the machine got more RAM
    url: https://github.com/mkocabas/VIBE/issues/83
examples:
  - |
    ERROR:torch.distributed.elastic.multiprocessing.api:failed (exitcode: -9) local_rank: 0 (pid: 4121) of binary: /usr/bin/python3
  - |
    Out of memory: Killed process 20931 (python) total-vm:98123456kB, anon-rss:63011200kB
  - |
    Fine-tuning gets killed

    I see no traceback, and a smaller batch does not help.
  - |
    合并权重时进程被杀掉了，没有其他输出
lookalikes:
  - |
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.
  - |
    slurmstepd: error: *** JOB 8812 ON gpu04 CANCELLED AT 2024-03-01T10:00:02 DUE TO TIME LIMIT ***
replies:
  - to: |
      #SBATCH --mem=200G
      ERROR:torch.distributed.elastic.multiprocessing.api:failed (exitcode: -9) local_rank: 0 (pid: 4121) of binary: /usr/bin/python3
    leads: [--mem=300G]
    never: [docker, swapon]
  - to: |
      ERROR:torch.distributed.elastic.multiprocessing.api:failed (exitcode: -9) local_rank: 0 (pid: 4121) of binary: /usr/bin/python3
    leads: [Hold less in RAM]
    never: [dmesg]
