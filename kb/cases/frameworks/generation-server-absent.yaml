id: generation-server-absent
cause: rollout-server-unreachable
title: The trainer waits for a vLLM server that does not answer
summary: >-
  In server mode the trainer starts no engine. It polls a server that you start yourself, on other GPUs. That server
  was not started, died or is still loading, or it listens at another address.
explanation: >-
  The client asks for /health/ every two seconds until `vllm_server_timeout`. A few such lines at start-up are
  normal. In TRL 1.20, `trl vllm-serve` only starts `vllm serve` with the options that training needs, and prints that
  command. A proxy in `http_proxy` also takes requests for the local host, unless `no_proxy` names it.
general: true
signatures:
  - match: 'vLLM server can.t be reached at|Servers? not reachable after [\d.]+ ?s'
    strength: decisive
  - match: 'Server is not up yet\. Retrying in'
    unless: 'Server is up!'
    unless_error: '(?&exception-message)'
    strength: decisive
  - match: 'Max retries exceeded with url: /(health|get_world_size|get_tensor_parallel_size|init_communicator)/? '
    frame: 'vllm_client\.py'
    strength: decisive
symptoms:
  - GRPO with use_vllm keeps saying that the server is not up yet
  - the trainer cannot connect to the vLLM server
clues:
  - match: 'Connection|Max retries'
    unless: 'vllm|rollout|grpo|\btrl\b|\bswift\b|Servers? (is )?not|/health|/get_world_size|/init_communicator|/get_tensor_parallel'
    weight: -3
    why: Nothing shows that this job uses a generation server.
values:
  SERVER: {kind: host, match: ['reached at (?:https?://)?([\w.-]+):\d', 'host=.([\w.-]+).,']}
  SERVER_PORT: {kind: port, match: ['reached at \S+:(\d+)', 'port=(\d+)']}
  WAITED: {kind: number, match: 'after (\d+)[.\d]* seconds'}
findings:
  - text: Nothing answered at <SERVER>:<SERVER_PORT> for <WAITED> seconds.
  - text: Nothing answered at <SERVER>:<SERVER_PORT>.
fixes:
  - text: >-
      Start `trl vllm-serve --model` with your model first, on GPUs that the trainer does not use, and wait until it
      listens. If it is running, read its own log.
    variants:
      - when: {facts: {framework: swift}}
        text: >-
          Start `swift rollout --model` with your model first, on GPUs that the trainer does not use. If it is running,
          read its own log.
      - when: {facts: {framework: axolotl}}
        text: >-
          Start `axolotl vllm-serve` with your config first, on GPUs that the trainer does not use. If it is running,
          read its own log.
  - text: >-
      Ask the server from the trainer's node. If it answers elsewhere, set `vllm_server_host` and `vllm_server_port`; if
      it loads slowly, raise `vllm_server_timeout`.
    command: curl -i --noproxy '*' http://localhost:8000/health/
    variants:
      - command: curl -i --noproxy '*' http://<SERVER>:<SERVER_PORT>/health/
  - text: Do without a server, and run the engine inside the trainer (TRL 0.18 and later).
    command: vllm_mode="colocate"
    cost: The engine takes a share of each training GPU.
    variants:
      - when: {facts: {framework: swift}}
        text: Do without a server, and run the engine inside the trainer.
        command: --vllm_mode colocate
sources:
  - title: TRL's client, and how it waits
    url: https://github.com/huggingface/trl/blob/main/trl/generation/vllm_client.py
examples:
  - |
    ConnectionError: The vLLM server can't be reached at http://0.0.0.0:8000 after 240.0 seconds. Make sure the server is running by running `trl vllm-serve`.
  - |
    Traceback (most recent call last):
      File "/opt/venv/lib/python3.12/site-packages/trl/generation/vllm_client.py", line 300, in _get
    requests.exceptions.ConnectionError: HTTPConnectionPool(host='node-7', port=8000): Max retries exceeded with url: /get_world_size (Caused by NewConnectionError('Failed to establish a new connection'))
lookalikes:
  - |
    INFO - trl.extras.vllm_client - Server is not up yet. Retrying in 2.0 seconds...
    INFO - trl.extras.vllm_client - Server is up!
replies:
  - to: "ConnectionError: The vLLM server can't be reached at node-7:8011 after 120.0 seconds."
    leads: ['node-7:8011 for 120 seconds', trl vllm-serve]
