id: hub-unreachable
cause: hub-access
title: The node cannot reach the Hugging Face Hub, and the files are not in its cache
summary: >-
  Compute nodes often have no internet even where the login node does. Download once where there
  is a connection, into a cache that the job can see, and run offline.
explanation: >-
  The cache is per user and per container unless HF_HOME says otherwise. The same message appears
  when offline mode is on and a file was never cached, or when a mistyped local path is taken for
  a repository name.
general: true
signatures:
  - match: 'We couldn.t connect to \W?https?://|Couldn.t reach .* on the Hub|Couldn.t reach the Hugging Face Hub'
    strength: decisive
  - match: 'cannot find the requested files in the (local|disk|cached) (cache|path)|cannot find the appropriate snapshot folder|outgoing traffic has been disabled'
    strength: decisive
  - match: '(Error|Timeout|Exception)\b.*ConnectionPool\(host=.[\w.-]*(huggingface\.co|hf\.co|hf-mirror\.com|modelscope\.cn)'
    unless: 'Retrying in \d|Trying to resume download'
    strength: decisive
  - match: 'ConnectionPool\(host=.[\w.-]*(huggingface\.co|hf\.co|hf-mirror\.com)'
    also: 'Traceback|OSError|Retry 5/5'
    strength: likely
  - match: 'LocalEntryNotFoundError|OfflineModeIsEnabled|offline mode is enabled.*(cannot|to disable)|Couldn.t reach https?://|There was a specific connection error when trying to load|Couldn.t reach server at|CAS service error'
    strength: likely
  - match: 'ConnectionError|ConnectError|ConnectTimeout|ReadTimeout|SSLError|ProxyError|ChunkedEncodingError|IncompleteRead|Network is unreachable'
    frame: 'huggingface_hub|transformers.(utils.hub|file_utils)|datasets.utils.file_utils|modelscope.hub'
    strength: likely
  - match: '50[0234] Server Error.*(huggingface\.co|hf\.co)'
    strength: likely
  - match: 'Can.t load (the )?(tokenizer|config\w*|model|weights|image processor|feature extractor) (for|of) .[\w-][\w.-]*(/[\w.-]+)?[''"]'
    strength: likely
  - match: 'Connection to \S*(huggingface\.co|hf\.co|hf-mirror\.com) timed out|Failed to resolve .\S*huggingface\.co'
    unless: 'Retrying in \d'
    strength: likely
  - match: '(无法|不能|没法)(连接|访问|从).{0,3}hugging ?face|连不上.{0,3}hugging ?face|(cannot|can.t|unable to) (connect to|access|reach) hugging ?face'
    strength: possible
  - frame: 'huggingface_hub/file_download\.py'
    unless: '\w(Error|Exception): |KeyboardInterrupt'
    strength: possible
  - match: 'HuggingFace seems to be down|error sending request for url \(https://[\w.-]*(huggingface|hf)\.co'
    strength: likely
  - match: 'was not found in model name list.*We assumed .https?://|Distant resource does not seem to be on huggingface|error occurred while trying to fetch metadata from the Hub|error occurred while downloading using .hf_transfer'
    strength: likely
symptoms:
  - cannot download the model on the cluster without internet
  - from_pretrained times out behind a proxy
  - huggingface.co is blocked on my server
  - how to load the model offline, connection fails
  - download of the dataset keeps breaking off
  - 无法连接 huggingface，模型下载失败
  - connection to the Hub times out from mainland China
  - SSL certificate error when fetching the tokenizer at work
  - compute nodes have no network and the config is not cached
  - max retries exceeded while downloading BERT or CLIP
  - access to the Llama repository is denied although I accepted the licence
  - load_dataset cannot reach its files
  - setting a mirror endpoint did not stop the timeouts
  - 服务器不能联网，加载预训练模型报错
  - 下载模型时连接超时，需要镜像
question: Does `curl -I https://huggingface.co` fail on the node that runs the job?
fixes:
  - text: Download on a machine with a connection, then run offline with the same cache.
    command: |
      export HF_HOME=<SHARED_FOLDER>
      hf download <REPO_ID>
      HF_HUB_OFFLINE=1 torchrun ...
  - text: >-
      Behind a proxy, set HTTPS_PROXY in the job. To use a mirror that you trust, set HF_ENDPOINT.
    cost: A mirror receives your token and chooses the files that you get.
  - text: On a slow link, allow more than the default 10 seconds.
    command: export HF_HUB_ETAG_TIMEOUT=60 HF_HUB_DOWNLOAD_TIMEOUT=60
sources:
  - title: Download errors in transformers
    url: https://github.com/huggingface/transformers/blob/main/src/transformers/utils/hub.py
  - title: The Hub client's settings
    url: https://github.com/huggingface/huggingface_hub/blob/main/src/huggingface_hub/constants.py
examples:
  - |
    OSError: We couldn't connect to 'https://huggingface.co' to load the files, and couldn't find them in the cached files.
  - |
    urllib3.exceptions.ConnectTimeoutError: 'Connection to huggingface.co timed out. (connect timeout=10)'
  - |
    OSError: Cannot load model org/model: model is not cached locally and an error occurred while trying to fetch metadata from the Hub.
lookalikes:
  - |
    huggingface_hub.errors.HFValidationError: Repo id must be in the form 'repo_name' or 'namespace/repo_name': '/models/llama'.
