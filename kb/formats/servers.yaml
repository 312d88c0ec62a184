title: vLLM, uvicorn and the clients of servers
launcher: vllm
order: 60
prefixes:
  - match: ' *(?P<level>DEBUG|INFO|WARNING|ERROR|CRITICAL) (?P<time>\d\d-\d\d \d\d:\d\d:\d\d) \[?[\w./-]{1,100}:\d+\]'
    samples: [{line: 'ERROR 11-05 11:27:59 [core.py:127] EngineCore failed', gives: {level: ERROR, time: '11-05 11:27:59'}}]
rules:
  - kind: work
    match: ['"POST /\S* HTTP/[\d.]+" 200', 'Avg generation throughput: [1-9]']
    samples: ['172.17.0.1:58988 - "POST /v1/completions HTTP/1.1" 200 OK', 'Avg generation throughput: 379.0 tokens/s']
    lookalikes: ['"GET /health HTTP/1.1" 200 OK', 'Avg generation throughput: 0.0 tokens/s']
  - kind: poll
    match: 'Server is not up yet'
    samples: ['Server is not up yet. Retrying in 2.0 seconds...']
  - kind: server-reply
    match:
      - 'Error code: 5\d\d - |\(status code: 5\d\d\)|\b5\d\d Server Error: .* for url|RestException: INTERNAL_ERROR'
      - 'InferenceServerException: \[(500|StatusCode\.INTERNAL)\]|RpcError of RPC that terminated with'
      - 'Request failed during generation: Server error|psycopg2?\.errors\.DiskFull'
    samples:
      - "openai.InternalServerError: Error code: 500 - {'error': 'engine failed'}"
      - 'requests.exceptions.HTTPError: 500 Server Error: Internal Server Error for url: http://judge/score'
      - 'ollama._types.ResponseError: runner has stopped (status code: 500)'
      - 'tritonclient.utils.InferenceServerException: [StatusCode.INTERNAL] model failed'
      - 'psycopg2.errors.DiskFull: could not extend file "base/1/2"'
    lookalikes: ["openai.BadRequestError: Error code: 400 - {'error': 'too long'}", 'Error code: 5']
  - kind: shutdown
    match: 'Application shutdown complete|Finished server process|Shutting down FastAPI HTTP server|^Shutting down$'
    samples: [Application shutdown complete.]
  - kind: child-failed
    match: ['(?i)see (the )?stack trace (\(above\) )?for (the )?root cause|see root cause above', 'Engine core initialization failed|EngineDeadError', 'Engine core proc \S+ died unexpectedly|^RuntimeError: Executor failed']
    samples: ['WorkerProc initialization failed. See stack trace for root cause.', 'RuntimeError: Engine core initialization failed.', 'Engine core proc EngineCore_0 died unexpectedly']
  - kind: [first-exit, child-failed]
    match: 'Worker proc VllmWorker-(?P<rank>\d{1,4}) died unexpectedly'
    samples: [{line: 'Worker proc VllmWorker-1 died unexpectedly, shutting down executor.', gives: {rank: 1}}]
