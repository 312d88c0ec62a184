id: gpu-error-on-a-server
cause: server-gpu-failed
title: The server that answers the requests failed on its GPU
summary: >-
  The GPU error came back in a server's reply, so it says nothing of the caller's own GPU or code. Only the
  server's log shows where it began.
explanation: >-
  After most CUDA errors a process cannot use its GPU again, so every later request gets the same reply, whatever it
  holds. The first such error in the server's log is the one that counts.
general: true
signatures:
  - match: '(CUDA|HIP|cuDNN|NCCL) error|CUBLAS_STATUS_\w+|device-side assert|illegal memory access'
    facts: {raised_in: server}
    unless_error: 'out of memory'
    strength: decisive
symptoms:
  - every request to the inference server returns a CUDA error
clues:
  - match: '(CUDA|HIP|cuDNN|NCCL) error|CUBLAS_STATUS_\w+|device-side assert|illegal memory access'
    facts: {raised_in: server}
    unless_error: 'out of memory'
    weight: 3
    why: A server sent this error in its reply.
question: Does the server's own log show the same error at that time?
fixes:
  - text: Diagnose the server's log, from before its first error. If the server is not yours, tell its owner.
  - text: Restart the server. If the same request fails it again, keep that request to reproduce the fault.
    cost: Requests in flight are lost.
sources:
  - title: text-generation-inference, where one device-side assert fails every later request
    url: https://github.com/huggingface/text-generation-inference/issues/965
examples:
  - |
    openai.InternalServerError: Error code: 500 - {'error': 'CUDA error: uncorrectable ECC error encountered'}
lookalikes:
  - |
    RuntimeError: CUDA error: uncorrectable ECC error encountered
