id: master-port-in-use
cause: port-in-use
title: Another process already listens on the rendezvous port
summary: >-
  A second job on the machine, or a leftover worker of your last run, holds
  it. Using different GPUs does not help: the port belongs to the host.
explanation: >-
  Rank 0 or the launcher opens a TCP store on the master port, and only one process can listen
  there. Workers that outlive Ctrl+Z or a killed launcher keep the socket. If the error comes on
  every port, the job collides with itself: two of its processes both act as rank 0.
general: true
proven: true
signatures:
  - match: 'server socket has failed to (listen|bind).*(already in use|EADDRINUSE|errno: (98|48)|code: -(98|48)|10048)'
    strength: decisive
  - match: 'Tried to launch distributed communication on port.*another process is utilizing it'
    strength: decisive
  - match: '(RuntimeError|DistNetworkError): Address already in use'
    strength: decisive
  - match: 'Address already in use|EADDRINUSE|Only one usage of each socket address'
    frame: 'torch.distributed|rendezvous|TCPStore|c10d'
    strength: decisive
  - match: 'server socket has failed to listen on any local network address'
    strength: likely
  - match: 'Address already in use|EADDRINUSE|Only one usage of each socket address|地址已(在|被)使用|通常每个套接字地址'
    also: 'torchrun|torch\.distributed|master.?port|c10d|nccl|deepspeed|\bddp\b|TCPStore|29500|GPUs?\b|train'
    strength: likely
  - match: 'Address already in use|EADDRINUSE|Failed to bind to address|port \d+ is (already )?in use'
    strength: possible
  - frame: 'in _create_c10d_store\z|rendezvous\.py in _(env|tcp)_rendezvous_handler\z'
    unless_error: '(?&exception-message)'
    strength: possible
  - match: '(master.?port|\bport( \d+)?) (is |was )?(already (used|taken|occupied|bound)|occupied|blocked by another)|\bport (conflict|clash|collision)|端口.{0,8}(占用|冲突)'
    also: 'torchrun|distributed|master.?port|deepspeed|accelerate|\bddp\b|train|训练'
    unless_error: 'gradio|webui|tensorboard|uvicorn'
    strength: likely
symptoms:
  - cannot start a second training job on the same machine
  - port 29500 is occupied
  - two distributed runs on different GPUs, the second fails at once
  - after interrupting training it will not start again
  - how to change the master port because it is taken
  - rerun fails until the old python processes are killed
  - 端口被占用，无法同时启动两个分布式训练
  - cannot start a second training on the free GPUs of the same server
  - the first run works and the second fails at init_process_group
  - after Ctrl+C the next launch says the port is taken
  - two deepspeed jobs with different --include lists collide
  - accelerate launch fails because 29500 is busy
  - Slurm jobs that land on one node fail at start-up
  - dist_train.sh fails when a colleague is training too
  - 同时跑两个训练任务，第二个启动报错
  - 29500 端口被占用
clues:
  - match: 'TORCHELASTIC_USE_AGENT_STORE is enabled so ignoring'
    weight: -3
    why: PyTorch says that it ignores this bind error.
  - frame: 'uvicorn|socketserver|werkzeug|tornado|gradio|zmq'
    weight: -2
    why: The port belongs to a web server, not to the rendezvous.
  - match: '(?&says-several-jobs)'
    frame: 'rendezvous\.py'
    weight: 1
    why: Several jobs were running at once.
question: >-
  Does `ss -ltnp` on the master node show a process on that port while your job is not running?
checks: [master-port]
values:
  PORT: {kind: port, match: '(?:port:? `?|\]:|0\.0\.0\.0:)(\d+)'}
  NEXT_PORT: {kind: port, of: PORT, plus: 17}
findings:
  - text: Port <PORT> was taken when the job started.
fixes:
  - text: The port is a web server's, so `MASTER_PORT` has no part in it. Stop the server that still runs, or give this one another port.
    when: {frame: 'uvicorn|socketserver|werkzeug|tornado|gradio|api_server\.py'}
    except: {frame: 'torch.distributed'}
  - use: another-master-port
    except: {known: [NEXT_PORT]}
  - text: Give the job another port, where the present one is set.
    when: {known: [NEXT_PORT]}
    variants:
      - when: {facts: {framework: llamafactory|swift}, frame: '(launcher|cli|cli/main)\.py'}
        text: Give the job another port. The framework passes it on to torchrun.
        command: export MASTER_PORT=<NEXT_PORT>
      - when: {facts: {launcher: accelerate}}
        text: Give `accelerate launch` another port, before the script's name.
        command: --main_process_port <NEXT_PORT>
      - when: {facts: {launcher: torchrun|launch|deepspeed}}
        text: Give the launcher another port, before the script's name. It ignores an exported `MASTER_PORT`.
        command: --master_port=<NEXT_PORT>
      - text: Give the job another port. If the script sets the port itself, change it there.
        command: export MASTER_PORT=<NEXT_PORT>
  - text: See who holds the port. If it is a leftover of your own run, end it by its process id.
    command: ss -ltnp
    variants:
      - when: {facts: {os: windows}}
        command: netstat -ano -p tcp
      - when: {facts: {os: macos}}
        command: lsof -nP -iTCP -sTCP:LISTEN
      - command: ss -ltnp 'sport = :<PORT>'
  - text: On one node, let torchrun pick a free port.
    command: --rdzv_backend=c10d --rdzv_endpoint=localhost:0
    when: {facts: {launcher: torchrun}}
    except: {facts: {nodes: many}}
  - text: Derive the port from the job id, so that jobs on a shared node differ, and pass it to the launcher.
    command: --master_port=$((10000 + SLURM_JOB_ID % 20000))
    when: {facts: {scheduler: slurm}}
sources:
  - title: torchrun, stacked single-node jobs
    url: https://github.com/pytorch/pytorch/blob/v2.13.0/torch/distributed/run.py
  - title: Accelerate's check of the main process port
    url: https://github.com/huggingface/accelerate/blob/main/src/accelerate/utils/launch.py
examples:
  - |
    torch.distributed.DistNetworkError: The server socket has failed to listen on any local network address. port: 29500, useIpv6: false, code: -98, name: EADDRINUSE, message: address already in use
  - |
    RuntimeError: Address already in use
  - |
    ConnectionError: Tried to launch distributed communication on port `29500`, but another process is utilizing it.
  - |
    The second job fails

    I get this while another experiment is running:
    Traceback (most recent call last):
      File "train.py", line 42, in main
      File "/opt/venv/lib/python3.10/site-packages/torch/distributed/distributed_c10d.py", line 42, in init_process_group
      File "/opt/venv/lib/python3.10/site-packages/torch/distributed/rendezvous.py", line 42, in _create_c10d_store
lookalikes:
  - |
    [W socket.cpp:426] [c10d] The server socket cannot be initialized on [::]:29500 (errno: 97 - Address family not supported by protocol).
replies:
  - to: |
      + torchrun --master_port 23456 train.py
      torch.distributed.DistNetworkError: The server socket has failed to listen on any local network address. port: 23456, useIpv6: false, code: -98, name: EADDRINUSE, message: address already in use
    leads: [Port 23456, --master_port=23473]
    never: ['29500', export MASTER_PORT]
