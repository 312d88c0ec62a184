id: gpu-oom-on-a-server
cause: gpu-oom
title: The server that answers the requests ran out of GPU memory
summary: >-
  The error came back in a server's reply, so the full card is the server's. The caller's training settings and its
  own GPU have no part in it.
explanation: >-
  A server's memory grows with the number of requests that it holds and with their length. It can pass its own
  warm-up and still run out later. If the server shares a card with the trainer, their two shares must fit together.
blame: unknown
rerun: unknown
signatures:
  - match: '(?&torch-gpu-oom)|(?&runtime-gpu-oom)|cudaMalloc failed: out of memory|Failed to allocate memory for requested buffer'
    facts: {raised_in: server}
    strength: decisive
symptoms:
  - the inference server answers 500 with CUDA out of memory
clues:
  - match: '(?&torch-gpu-oom)|(?&runtime-gpu-oom)|cudaMalloc failed: out of memory|Failed to allocate memory for requested buffer'
    facts: {raised_in: server}
    weight: 3
    why: A server sent this error in its reply.
question: Does the server's own log show the same error at that time?
findings:
  - text: The server asked for <GPU_ASKED> more, and <GPU_FREE> of its card's <GPU_TOTAL> was free.
fixes:
  - text: Send fewer requests at once, or shorter ones.
    cost: Lower throughput.
  - text: If the server is yours, lower its limit on requests or tokens in a batch, and restart it.
    cost: Requests in flight are lost, and later ones queue longer.
    variants:
      - when: {match: 'Request failed during generation'}
        text: If the server is yours, restart it with a lower `--max-batch-prefill-tokens`.
  - text: On the server's machine, see whether another process holds part of the card.
    command: nvidia-smi
sources:
  - title: text-generation-inference, out of memory on a request after a good warm-up
    url: https://github.com/huggingface/text-generation-inference/issues/1374
  - title: text-generation-inference, whose error names the limit to lower
    url: https://github.com/huggingface/text-generation-inference/issues/1067
examples:
  - |
    openai.InternalServerError: Error code: 500 - {'error': 'CUDA out of memory. Tried to allocate 1.50 GiB.'}
  - |
    Traceback (most recent call last):
      File "/job/judge.py", line 12, in <module>
        reply = stub.Score(request)
    grpc._channel._InactiveRpcError: <_InactiveRpcError of RPC that terminated with:
        status = StatusCode.INTERNAL
        details = "CUDA error: out of memory"
  - |
    openai.InternalServerError: Error code: 500 - {'error': 'CUDA out of memory. Tried to allocate 2.00 GiB. GPU 0 has a total capacity of 79.11 GiB of which 1.10 GiB is free. Of the allocated memory 60.90 GiB is allocated by PyTorch, and 15.20 GiB is reserved by PyTorch but unallocated.'}
lookalikes:
  - |
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 1.50 GiB.
replies:
  - to: |
      Instantaneous batch size per device = 8
      openai.InternalServerError: Error code: 500 - {'error': 'CUDA out of memory. Tried to allocate 1.50 GiB.'}
    leads: [fewer requests]
    never: [per_device_train_batch_size]
