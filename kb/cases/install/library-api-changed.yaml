id: library-api-changed
cause: package-version-conflict
title: The code expects another version of a library than the one installed
summary: >-
  A name or argument that the caller uses was removed, or has not been added yet. The caller is
  the last file in the traceback, and is often another library. Unpinned requirements break this
  way months after they last worked.
explanation: >-
  Upgrading everything helps only if the library is too old; for an older project it is usually
  too new. If the class or function is the project's own, this is an ordinary bug. A file of yours
  named like the library gives the same message.
general: true
signatures:
  - match: 'cannot import name ''?(container_abcs|PILLOW_VERSION|string_classes|int_classes|imread|imresize|cached_download|zero_gradients|SAVE_STATE_WARNING|AdamW)\b'
    strength: likely
  - match: '\bTrainer\.\w+\(\) (got an unexpected keyword argument|takes \d+ positional)|Trainer\.(log|compute_loss)\(\) takes \d+ positional|__init__\(\) got an unexpected keyword argument ''(gpus|distributed_backend|weights_summary)'''
    strength: likely
  - match: '(__init__|from_pretrained|load)\(\) got an unexpected keyword argument'
    frame: '(site|dist)-packages.(transformers|accelerate|peft|trl|diffusers|datasets|huggingface_hub).'
    strength: likely
  - match: 'got an unexpected keyword argument|takes \d+ positional arguments but \d+ were given'
    frame: '(site|dist)-packages.(transformers|accelerate|peft|trl|diffusers|deepspeed|vllm).'
    strength: possible
  - match: '''(DynamicCache|\w*TrainingArguments|Accelerator(State)?|PartialState|FreeTypeFont|ImageDraw|GenerationConfig)'' object has no attribute ''(get_max_length|get_usable_length|seen_tokens|key_cache|evaluation_strategy|getsize|textsize|_\w+_token_tensor|use_fp16)'''
    strength: decisive
  - match: '''\w+Tokenizer(Fast)?'' object has no attribute ''(sp_model|sp_tokenizer)''|''ChatGLMTokenizer'' object has no attribute ''tokenizer''|object has no attribute ''_extract_past_from_model_output''|''_\w+DataLoaderIter'' object has no attribute ''next''|''DataFrame'' object has no attribute ''(append|ix|iteritems)''|''(Llama|Qwen\w*|Mistral)\w*Attention'' object has no attribute ''(num_heads|rotary_emb|hidden_size)'''
    strength: likely
  - match: 'Support for `\w+` has been removed in v\d|Error:.*has been (deprecated and )?removed in (v|version )?\d|Legacy autograd function with non-static forward method|Invalid pattern: ''\*\*'' can only be an entire path component|Loading a dataset cached in a LocalFileSystem is not supported|Dataset scripts are no longer supported|infer_schema\(func\): Parameter \w+ has unsupported type|Your currently installed version of Keras is Keras 3|`BaseSettings` has been moved|load\(\) missing 1 required positional argument: ''Loader'''
    strength: likely
  - match: 'object has no attribute ''(_supports_sdpa|_use_replicated_tensor_module|_sync_params|recompute_scale_factor|_warned_capturable_if_run_uncaptured|_hf_peft_config_loaded|all_tied_weights_keys|_validate_model_class|_non_persistent_buffers_set)''|''AdamW?'' object has no attribute ''train''|''GELU'' object has no attribute ''approximate''|''Trainer''( object)? has no attribute ''(add|from)_argparse_args''|FormatCode\(\) got an unexpected keyword argument'
    strength: likely
  - match: 'argument of type ''NoneType'' is not iterable'
    frame: 'modeling_utils\.py in post_init'
    strength: likely
  - match: '''int'' object has no attribute ''type'''
    frame: 'in _get_stream\b'
    strength: likely
  - match: 'has no attribute'
    frame: 'transformers_modules'
    strength: possible
  - match: 'too many values to unpack|not enough values to unpack'
    frame: 'transformers_modules|transformers.(generation.utils|modeling_attn_mask_utils|masking_utils|cache_utils|integrations.sdpa_attention)|in (apply_rotary_pos_emb|_prepare_decoder_attention_mask|_update_causal_mask)\b'
    strength: possible
  - match: 'size of tensor a \(\d+\) must match|Attention mask should be of size'
    frame: 'transformers_modules|transformers.(generation.utils|modeling_attn_mask_utils|masking_utils|cache_utils|integrations.sdpa_attention)|in (apply_rotary_pos_emb|_prepare_decoder_attention_mask|_update_causal_mask)\b'
    strength: likely
  - match: 'cannot import name ''?\w+''? from ''(torch|torchvision|torchaudio|torchtext|torchdata|torchao|torchmetrics|transformers|tokenizers|diffusers|accelerate|peft|trl|huggingface_hub|safetensors|deepspeed|bitsandbytes|pytorch_lightning|lightning|timm|mmcv|mmdet|mmseg|mmengine|numpy|scipy|sklearn|skimage|pandas|pyarrow|PIL|cv2|librosa|numba|matplotlib|tensorflow|keras|tensorboard|jax|jaxlib|flax|optax|triton|vllm|ray|pydantic|typing_extensions|packaging|setuptools|distutils|pkg_resources|flash_attn|xformers|apex|fsspec|gradio|wandb|paddle|megatron\.core|transformer_engine|torch_geometric|sentence_transformers|albumentations|urllib3|httpx|jinja2|markupsafe|ml_dtypes|datasets)[''.]'
    frame: '(site|dist)-packages/.*\z|transformers_modules/.*\z'
    unless: 'cannot import name ''?(_C|_ext|\w+_cuda|\w+_ext|ProcessGroup)\b'
    strength: decisive
  - match: 'cannot import name ''?\w+''? from ''(transformers|diffusers|accelerate|peft|trl|huggingface_hub|deepspeed|pytorch_lightning|mmcv|mmdet|mmseg|mmengine|timm|torchao|torchtext|vllm|jax|keras|tensorflow|tensorboard|pydantic|typing_extensions|packaging|pkg_resources|setuptools|distutils|flash_attn|xformers|ml_dtypes|megatron\.core)[''.]'
    unless: 'cannot import name ''?(_C|_ext|\w+_cuda|\w+_ext|ProcessGroup)\b|Did you mean'
    strength: likely
  - match: 'cannot import name ''?\w*_\w*''? from ''((torch|torchvision|torchaudio|torchtext|torchdata|torchao|torchmetrics|transformers|tokenizers|diffusers|accelerate|peft|trl|huggingface_hub|safetensors|deepspeed|bitsandbytes|pytorch_lightning|lightning|timm|mmcv|mmdet|mmseg|mmengine|numpy|scipy|sklearn|skimage|pandas|pyarrow|PIL|cv2|librosa|numba|matplotlib|tensorflow|keras|tensorboard|jax|jaxlib|flax|optax|triton|vllm|ray|pydantic|typing_extensions|packaging|setuptools|distutils|pkg_resources|flash_attn|xformers|apex|fsspec|gradio|wandb|paddle|megatron\.core|transformer_engine|torch_geometric|sentence_transformers|albumentations|urllib3|httpx|jinja2|markupsafe|ml_dtypes)[''.]|[\w.]+'' \(\S*(site|dist)-packages)'
    unless: 'cannot import name ''?(_C|_ext|\w+_cuda|\w+_ext|ProcessGroup)\b|Did you mean'
    strength: likely
  - match: 'cannot import name ''?\w+''? from ''((torch|torchvision|torchaudio|torchtext|torchdata|torchao|torchmetrics|transformers|tokenizers|diffusers|accelerate|peft|trl|huggingface_hub|safetensors|deepspeed|bitsandbytes|pytorch_lightning|lightning|timm|mmcv|mmdet|mmseg|mmengine|numpy|scipy|sklearn|skimage|pandas|pyarrow|PIL|cv2|librosa|numba|matplotlib|tensorflow|keras|tensorboard|jax|jaxlib|flax|optax|triton|vllm|ray|pydantic|typing_extensions|packaging|setuptools|distutils|pkg_resources|flash_attn|xformers|apex|fsspec|gradio|wandb|paddle|megatron\.core|transformer_engine|torch_geometric|sentence_transformers|albumentations|urllib3|httpx|jinja2|markupsafe|ml_dtypes)[''.]|[\w.]+'' \(\S*(site|dist)-packages)'
    unless: 'cannot import name ''?(_C|_ext|\w+_cuda|\w+_ext|ProcessGroup)\b'
    strength: possible
  - match: 'module ''?(torch|torchvision|torchaudio|torchtext|torchdata|torchao|torchmetrics|transformers|tokenizers|diffusers|accelerate|peft|trl|huggingface_hub|safetensors|deepspeed|bitsandbytes|pytorch_lightning|lightning|timm|mmcv|mmdet|mmseg|mmengine|numpy|scipy|sklearn|skimage|pandas|pyarrow|PIL|cv2|librosa|numba|matplotlib|tensorflow|keras|tensorboard|jax|jaxlib|flax|optax|triton|vllm|ray|pydantic|typing_extensions|packaging|setuptools|distutils|pkg_resources|flash_attn|xformers|apex|fsspec|gradio|wandb|paddle|megatron\.core|transformer_engine|torch_geometric|sentence_transformers|albumentations|urllib3|httpx|jinja2|markupsafe|ml_dtypes)(\.[\w.]+)?''? has no attribute'
    frame: '(site|dist)-packages/.*\z|transformers_modules/.*\z'
    unless: 'partially initialized module|torch\._C''? has no attribute ''?_(cuda_|CUDA)|torch\.distributed''? has no attribute ''?(init_process_group|is_initialized|ReduceOp|ProcessGroup|group|deprecated)\b'
    strength: decisive
  - match: 'module ''?(torch|torchvision|torchaudio|torchtext|torchdata|torchao|torchmetrics|transformers|tokenizers|diffusers|accelerate|peft|trl|huggingface_hub|safetensors|deepspeed|bitsandbytes|pytorch_lightning|lightning|timm|mmcv|mmdet|mmseg|mmengine|numpy|scipy|sklearn|skimage|pandas|pyarrow|PIL|cv2|librosa|numba|matplotlib|tensorflow|keras|tensorboard|jax|jaxlib|flax|optax|triton|vllm|ray|pydantic|typing_extensions|packaging|setuptools|distutils|pkg_resources|flash_attn|xformers|apex|fsspec|gradio|wandb|paddle|megatron\.core|transformer_engine|torch_geometric|sentence_transformers|albumentations|urllib3|httpx|jinja2|markupsafe|ml_dtypes)(\.[\w.]+)?''? has no attribute ''?\w*[_\d]'
    unless: 'partially initialized module|torch\._C''? has no attribute ''?_(cuda_|CUDA)|torch\.distributed''? has no attribute ''?(init_process_group|is_initialized|ReduceOp|ProcessGroup|group|deprecated)\b|Did you mean|is_ava(li|il|i|l)ble|is_avaliable'
    strength: likely
  - match: 'module ''?(torch|torchvision|torchaudio|torchtext|torchdata|torchao|torchmetrics|transformers|tokenizers|diffusers|accelerate|peft|trl|huggingface_hub|safetensors|deepspeed|bitsandbytes|pytorch_lightning|lightning|timm|mmcv|mmdet|mmseg|mmengine|numpy|scipy|sklearn|skimage|pandas|pyarrow|PIL|cv2|librosa|numba|matplotlib|tensorflow|keras|tensorboard|jax|jaxlib|flax|optax|triton|vllm|ray|pydantic|typing_extensions|packaging|setuptools|distutils|pkg_resources|flash_attn|xformers|apex|fsspec|gradio|wandb|paddle|megatron\.core|transformer_engine|torch_geometric|sentence_transformers|albumentations|urllib3|httpx|jinja2|markupsafe|ml_dtypes)(\.[\w.]+)?''? has no attribute'
    unless: 'partially initialized module|torch\._C''? has no attribute ''?_(cuda_|CUDA)|torch\.distributed''? has no attribute ''?(init_process_group|is_initialized|ReduceOp|ProcessGroup|group|deprecated)\b'
    strength: possible
  - match: 'module ''?torch(\.\w+)?''? has no attribute ''?(i?rfft|fx|compile|compiler|autocast|GradScaler|xpu|mps|accelerator|concat|frombuffer|amp|library|nested|SiLU|Mish|GELU|Hardswish|RMSNorm|Buffer|uint\d\d|float8\w+|scaled_dot_product_attention|inference_mode|get_default_device|LRScheduler)\b|module ''?tensorflow''? has no attribute ''?(contrib|placeholder|Session|ConfigProto|app|gfile|logging|flags|GraphDef|log|layers)\b|module ''PIL\.Image'' has no attribute ''(ANTIALIAS|LINEAR|Resampling)|module ''distutils'' has no attribute ''version|module ''scipy\.misc'' has no attribute|module ''cv2\.(dnn|gapi\S*)'' has no attribute|module ''lib'' has no attribute ''(X509_|OpenSSL_)'
    unless: 'partially initialized module'
    strength: decisive
  - match: 'got an unexpected keyword argument ''(evaluation_strategy|eval_strategy|dispatch_batches|use_seedable_sampler|even_batches|num_items_in_batch|processing_class|cache_position|use_auth_token|dataset_text_field|keep_torch_compile|use_reentrant|weights_only|enable_gqa|use_dora|layer_replication|loftq_config|eva_config|corda_config|enable_lora|progress_bar_refresh_rate|auto_select_gpus|compute_on_step|persistent_workers|capturable)'''
    strength: decisive
  - match: '\b(\w*TrainingArguments|(Seq2Seq|SFT|DPO|PPO|GRPO|Reward)(Trainer|Config)|Accelerator|LoraConfig|BitsAndBytesConfig|ReduceLROnPlateau|GenerationMixin|hf_hub_download|snapshot_download|init_process_group)(\.\w+)?\(\) got an unexpected keyword argument'
    unless: 'Did you mean'
    strength: likely
  - match: '\b(\w*TrainingArguments|(Seq2Seq|SFT|DPO|PPO|GRPO|Reward)(Trainer|Config)|Accelerator|LoraConfig|BitsAndBytesConfig|ReduceLROnPlateau|GenerationMixin|hf_hub_download|snapshot_download|init_process_group)(\.\w+)?\(\) got an unexpected keyword argument|got an unexpected keyword argument ''(position_embeddings|max_seq_length|logging_dir|assign|padding_side|proxies|checkpoint_callback|resume_from_checkpoint|antialias|label_smoothing|multichannel)'''
    strength: possible
  - match: '\b(_pad|load_state_dict|cross_entropy|interpolate|Client\.__init__|DecoderLayer\.forward)\(\) got an unexpected keyword argument ''(padding_side|assign|label_smoothing|antialias|proxies|position_embeddings)''|_set_gradient_checkpointing\(\) got an unexpected|_get_(train|eval)_sampler\(\) takes \d|RotaryEmbedding\.(forward|__init__)\(\) (got an unexpected|missing \d)|(training_step|_maybe_log_save_evaluate|get_batch_samples)\(\) (takes \d positional|missing \d)|\bmel\(\) takes 0 positional|__new__\(\) missing 1 required positional argument: ''task'''
    strength: likely
  - match: 'stft requires the return_complex parameter|Subtraction, the .-. operator, with (a|two) bool tensor|invalid index of a 0-dim tensor|Integer division of tensors using div or / is no longer supported|is already used by a Transformers (config|model)|can''t set attribute ''(eos|pad|unk)_token|property ''(eos|pad|unk)_token'' of ''\w+'' object has no setter|Feature type ''\w+'' not found\. Available feature types|PydanticUserError|''FieldInfo'' object has no attribute ''(required|type_)|Error:.*\b(was|is) (deprecated in \S+ and (is )?)?(removed in|no longer supported as of) v\d|''ChatGLMConfig'' object has no attribute|''\w+Config'' object has no attribute ''(_attn_implementation\w*|rope_theta|attention_(bias|dropout))'''
    strength: likely
  - match: '\bTypeError:.*(unexpected keyword argument|positional argument)|\bAttributeError:|\bImportError:|NameError:'
    frame: '(site|dist)-packages/(transformers|accelerate|peft|trl|diffusers|unsloth\w*|deepspeed|vllm|(pytorch_)?lightning)/.*\z'
    unless: '''NoneType''|DataParallel|DeepSpeedEngine|ds_opt_|\.so\b|DLL|pip install|No module named|pickle'
    strength: possible
  - match: 'size of tensor a \(\d+\) must match|Attention mask should be of size|expanded size of the tensor \(\d+\) must match'
    also: 'transformers\W{0,3}(version\W{0,3})?v?\d\.\d+.{0,60}\b(works?|fine|ok|README|requirements)\b|\b(works?|worked|fine|ok|upgrad\w+|updat\w+|downgrad\w+|latest|newest|newer)\b.{0,30}\btransformers\b|transformers.{0,12}(版本|升级|降级)'
    strength: likely
  - match: 'Attention mask should be of size'
    strength: possible
  - match: 'size of tensor a \(\d+\) must match the size of tensor b \(\d+\) at non-singleton dimension [23]'
    frame: 'modeling_\w+\.py in (\w+\.)?(forward|\w*attention\w*|_attn)\z'
    strength: likely
  - match: 'size of tensor a \(\d+\) must match the size of tensor b \(\d+\) at non-singleton dimension [23]'
    also: '(causal|attn|attention).mask|past_key_values'
    strength: likely
  - match: 'cannot import name ''?(load_metric|list_metrics|\w*Dataset\w*Config)''? from ''datasets''|from ''charset_normalizer|module ''charset_normalizer'' has no attribute'
    strength: likely
  - match: 'values to unpack \(expected (4|5, got 4)\)'
    also: '\bgym(nasium)?\b|env\.step'
    strength: possible
  - match: 'cannot import name ''\w+'' from ''\w+[\w.]*''$'
    also: 'requirements|pip install|conda|\bversions?\b|版本'
    unless: 'from ''(utils?|models?|src|lib|data|datasets?|config\w*|core|tools|common)[''.]|cannot import name ''(_C|_ext|\w+_cuda)'''
    strength: possible
  - match: 'You selected an invalid (accelerator|strategy) name: .(accelerator=.(ddp|dp)|strategy=.?None)|Trainer\.__init__\(\) got an unexpected|has no attribute ''experimental_run_v2'''
    strength: likely
  - match: '''(?-i:[A-Z])\w+'' object has no attribute'
    frame: '(site|dist)-packages/(tensorflow|keras|jax|flax|mmcv|mmengine|mmdet\w*|timm|diffusers|datasets|torchmetrics|torchvision|torch_geometric|wandb|tensorboardX?)/.*\z'
    unless: '''(NoneType|Tensor|Namespace|\w*Dict)''|DataParallel'
    strength: possible
  - match: '(\b(which|what)\b.{0,30}\bversions?\b.{0,40}\b(use|used|need|required|work)|版本.{0,6}(是多少|是什么)|(哪个|什么)版本)'
    also: '\berrors?\b|报错'
    unless: '\w(Error|Exception): \S|\bCUDA\b|\bgcc\b|driver'
    strength: possible
symptoms:
  - import error after upgrading transformers
  - which versions of the packages does this repository need
  - the code worked last month and fails on a fresh install
  - incompatible versions of peft, accelerate and transformers
  - function was removed in the new release of the library
  - downgrading the package fixes it
  - 依赖包版本不兼容，升级后报错
  - the Colab notebook broke although I changed nothing
  - a model with trust_remote_code fails on the latest transformers
  - an old Lightning project does not run on version 2
  - trl's trainer rejects the arguments from the tutorial
  - please pin the versions in requirements.txt
  - diffusers cannot be imported with the new huggingface_hub
  - 降级 transformers 之后就好了
  - peft 和 transformers 版本不匹配，微调报错
  - the size of tensor a must match the size of tensor b in the attention mask, since a transformers upgrade
  - the size of tensor a must match the size of tensor b at non-singleton dimension 3
clues:
  - match: 'size of tensor a \(\d+\) must match|Attention mask should be of size'
    frame: 'transformers_modules|transformers.(generation.utils|modeling_attn_mask_utils|masking_utils|cache_utils|integrations.sdpa_attention)|in (apply_rotary_pos_emb|_prepare_decoder_attention_mask|_update_causal_mask)\b'
    weight: 1
    why: Attention masks and caches changed form between transformers releases.
  - match: '\b(after|since|when) (I |we )?(upgrad|updat)(e|ed|ing)\b|\bdowngrad(e|ed|ing)\b|(works?|worked|fine|ok) (\w+ )?(with|on|in|under) (\w+[ =]+)?v?\d+\.\d+|\b(latest|newest|newer|older) (version of )?(transformers|torch|pytorch|peft|trl|accelerate|diffusers|numpy)|升级.{0,20}(后|之后)|降级|版本(不兼容|不匹配|冲突)'
    also: '(Attribute|Import|Type|Name)Error|size of tensor a|Attention mask should be'
    weight: 2
    why: The report ties the error to a change of version.
  - match: 'has no attribute ''[a-z]+''|cannot import name ''[a-z]+'''
    unless: '\b(after|since|when) (I |we )?(upgrad|updat)(e|ed|ing)\b|\bdowngrad(e|ed|ing)\b|(works?|worked|fine|ok) (\w+ )?(with|on|in|under) (\w+[ =]+)?v?\d+\.\d+|\b(latest|newest|newer|older) (version of )?(transformers|torch|pytorch|peft|trl|accelerate|diffusers|numpy)|升级.{0,20}(后|之后)|降级|版本(不兼容|不匹配|冲突)|(site|dist)-packages'
    weight: -2
    why: A misspelt name gives the same error.
  - match: 'size of tensor a \(\d+\) must match the size of tensor b \(\d+\) at non-singleton dimension 3'
    frame: 'modeling_\w+\.py in (\w+\.)?(forward|\w*attention\w*|_attn)\z'
    weight: 1
    why: Sequence lengths disagree inside a model's attention, whose masks changed form between releases.
question: Is the missing name or argument part of an installed library, and not of your own code?
checks: [python-packages]
fixes:
  - text: List declared conflicts, and compare the installed versions with those the project names.
    command: python -m pip check; python -m pip list
  - text: >-
      If the caller is a library, upgrade the caller. If it is the project, install the version of
      the failing library that it was written for.
    command: python -m pip install '<PACKAGE>==<VERSION>'
  - text: >-
      Let uv choose the versions that were current when the code last worked, in a fresh
      environment.
    command: uv pip install --exclude-newer <YYYY-MM-DD> -r requirements.txt
    cost: Old releases lack later fixes and may not support a new GPU.
  - text: If the failing line is your own, check the spelling and case of the name first.
sources:
  - title: Lightning's policy on API changes, and its compatibility matrix
    url: https://github.com/Lightning-AI/pytorch-lightning/blob/master/docs/source-pytorch/versioning.rst
  - title: An argument that the installed torch did not have yet
    url: https://github.com/haotian-liu/LLaVA/issues/79
  - title: A shape error in a model's own code, cured by pinning transformers
    url: https://github.com/InternLM/InternLM-XComposer/issues/258
  - title: A size error in generation, cured by the older transformers
    url: https://github.com/yangbang18/ZeroNLG/issues/1
examples:
  - |
    ImportError: cannot import name 'cached_download' from 'huggingface_hub' (/opt/venv/lib/python3.10/site-packages/huggingface_hub/__init__.py)
  - |
    TypeError: TrainingArguments.__init__() got an unexpected keyword argument 'evaluation_strategy'
  - |
    AttributeError: module 'torch.library' has no attribute 'register_fake'
  - |
    AttributeError: 'Upsample' object has no attribute 'recompute_scale_factor'
  - |
    Generation broke after upgrading transformers

    RuntimeError: The size of tensor a (41) must match the size of tensor b (21) at non-singleton dimension 3
  - |
    TypeError: LlamaRotaryEmbedding.forward() got an unexpected keyword argument 'seq_len'
  - |
    AttributeError: module 'torch' has no attribute 'rfft'
  - |
    RuntimeError: stft requires the return_complex parameter be given for real inputs
  - |
    Traceback (most recent call last):
      File "/opt/venv/lib/python3.10/site-packages/peft/utils/other.py", line 24, in <module>
    AttributeError: module 'torch' has no attribute 'mtia'
  - |
    ValueError: You selected an invalid accelerator name: `accelerator='ddp'`. Available names are: cpu, cuda, mps, tpu.
  - |
    Traceback (most recent call last):
      File "/opt/venv/lib/python3.10/site-packages/transformers/models/llama/modeling_llama.py", line 380, in forward
        attn_weights = attn_weights + causal_mask
    RuntimeError: The size of tensor a (96) must match the size of tensor b (48) at non-singleton dimension 3

    It began when I updated transformers.
lookalikes:
  - |
    TypeError: build_model() got an unexpected keyword argument 'depth'
  - |
    ImportError: cannot import name 'Encoder' from 'models.blocks' (/srv/project/models/blocks.py)
  - |
    AttributeError: 'MyTrainer' object has no attribute 'optimiser'
  - |
    ImportError: cannot import name 'build_dataset' from 'datasets' (/srv/project/datasets/__init__.py)
  - |
    TypeError: MyTrainer.fit() takes 2 positional arguments but 3 were given
