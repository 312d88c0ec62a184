id: gpu-oom
cause: gpu-oom
general: true
title: The job needs more GPU memory than the card has
summary: >-
  The allocation that failed is only the last straw: weights, gradients, optimizer state and activations had
  already filled the card. Adding GPUs under plain DDP does not help, because every rank holds a whole copy,
  and neither does `empty_cache()`.
explanation: >-
  Mixed-precision Adam takes about 16 bytes a parameter before any activation, so a 7B model needs over 100
  GB unless it is sharded. Failure in the forward or backward pass points to activations (batch size,
  sequence length, resolution); failure at the first optimizer step points to optimizer state. PyTorch's
  hint about fragmentation is printed every time and matters only if much memory is reserved but
  unallocated. A process that is killed by signal 9 ran out of host RAM, not GPU memory.
signatures:
  - match: '(CUDA|HIP|XPU|NPU) out of memory|Tried to allocate [\d.]+ ?[KMGT]iB'
    strength: decisive
  - match: '(torch|cuda)\.OutOfMemoryError|OutOfMemoryError: (CUDA|HIP|Allocation on device)|Allocation on device \d+ would exceed allowed memory'
    strength: decisive
  - match: 'OOM when allocating tensor.*GPU|Allocator \(GPU_\d+_bfc\) ran out of memory|RESOURCE_EXHAUSTED: (Out of memory|Failed to allocate request)|Out of memory while trying to allocate'
    strength: decisive
  - match: 'Out of memory error on GPU \d|cudaMalloc failed: out of memory|cupy\.cuda\.memory\.OutOfMemoryError|MPS backend out of memory'
    strength: decisive
  - match: '(CUDA|HIP)( runtime)? error( \(2\))? ?: out of memory|error=2 : out of memory|cudaErrorMemoryAllocation|hipErrorOutOfMemory|CUDA_ERROR_OUT_OF_MEMORY'
    strength: likely
  - match: 'Triton Error \[(CUDA|HIP)\]: out of memory|cudaSuccess \(2 vs\. 0\)|OOM when allocating tensor|HSA_STATUS_ERROR_OUT_OF_RESOURCES|No executable batch size found'
    strength: likely
  - match: '\b(cuda|gpu|vram)[ -](OOM|out.of.memory)\b|\b(ran|runs?|running) out of (gpu|cuda|video) memory|\bout of VRAM|显存(不足|溢出|不够|爆)|爆显存'
    unless: '(will|would|might) (it|this|that|I|we) run out of|会不会.{0,4}(爆|显存)'
    strength: likely
  - match: 'CUDA driver error: out of memory|ResourceExhaustedError.*(failed to allocate memory|OOM)|Dst tensor is not initialized|cudaMalloc\w* (failed|retry failed)|not enough GPU video memory'
    strength: likely
  - match: 'failed to cudaMalloc \d+ bytes|Memory not available to allocate buffer|(bfc_arena|CUDAExecutionProvider).*Failed to allocate memory for requested buffer|bad_alloc: out_of_memory|cudaMalloc.{0,40}out of memory|not have enough GPU memory'
    strength: likely
symptoms:
  - CUDA out of memory even with batch size 1
  - OOM when fine-tuning on a 24 GB card
  - the model does not fit in VRAM
  - training runs out of GPU memory in the backward pass
  - still out of memory after adding more GPUs
  - out of memory at optimizer.step with full fine-tuning
  - GPU memory fills up and training crashes
  - 训练时显存不足，batch size 调到 1 还是 OOM
  - 多卡微调爆显存
  - how much VRAM does this need, it fails on my 3060
  - LoRA training of a 7B model does not fit on a 16 GB T4
  - ZeRO stage 2 still overflows eight A100s
  - long sequences exhaust the card's memory
  - raising the image resolution ends in an allocation failure on the GPU
  - 24G 显存跑不起来，提示 out of memory
clues:
  - facts: {gpu_memory: 'full'}
    weight: 1
    why: This process's own tensors fill the card.
  - facts: {gpu_memory: 'others'}
    weight: -3
    why: Most of the card is held outside this process's PyTorch allocator.
  - frame: 'pin_memory'
    weight: -2
    why: The failing call pins host memory.
  - match: 'Tried to allocate more than 1EB'
    weight: -3
    why: 'No real tensor is that large: the size was read from garbage, as when ranks run different collectives.'
  - match: '(gpus?|cards?|memory|vram|cuda:\d)( \d)? (is|are|was|were) (\w+ ){0,2}(used|occupied|taken|held|filled) by (an?other|other|some(one|body)|a colleague)|(some(one|body) else|an?other (user|person|job|process|program)|other (users|people|jobs|processes|programs)) (is|are|was) (\w+ )?(using|occupying|running on)|(gpu memory|vram) (is|was) (not|never) (released|freed|deallocated) (after|when) (\w+ ){0,3}(kill|stop|ctrl|interrupt|exit|end|crash)|(kill|stop|ctrl.c|interrupt).{0,60}(gpu memory|vram) (is|was) (not|never) (released|freed)|被(别人|其他人|其他(进程|程序|任务|用户))占'
    unless: '\bno (one|body|other) |nobody|not (\w+ )?(used|occupied) by|没有?被'
    weight: -2
    why: The report says that something else is on the card.
  - match: 'CUDA error: out of memory'
    also: '(?s)\bWSL.*\bpin(ned|ning|_memory)|\bpin(ned|ning|_memory).*\bWSL'
    unless: 'pin_memory=False. as WSL'
    weight: -2
    why: Under WSL this message also stands for pinned host memory.
question: Is the GPU nearly empty in `nvidia-smi` before the job starts, and full just before it fails?
fixes:
  - text: Halve the batch size per GPU and double gradient accumulation, which keeps the effective batch.
    command: --per_device_train_batch_size 1 --gradient_accumulation_steps <N>
    cost: Lower throughput; batch-norm statistics change.
  - text: >-
      Cut activations: turn on gradient checkpointing, train in bf16 or fp16, and cap sequence length or
      resolution.
    command: model.gradient_checkpointing_enable()
    cost: Checkpointing repeats the forward pass, so steps are slower.
  - text: >-
      If batch size 1 fails, the model's state is too large. Shard it with FSDP or DeepSpeed ZeRO stage 2 or 3,
      or train LoRA adapters on a quantised model.
    cost: Sharding adds communication; adapters can lose some quality.
sources:
  - title: PyTorch FAQ, on running out of GPU memory
    url: https://github.com/pytorch/pytorch/blob/main/docs/source/notes/faq.md
  - title: transformers source, TrainingArguments
    url: https://github.com/huggingface/transformers/blob/main/src/transformers/training_args.py
examples:
  - |
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 344.00 MiB. GPU 0 has a total capacity of 23.64 GiB of which 112.50 MiB is free. Including non-PyTorch memory, this process has 23.51 GiB memory in use. Of the allocated memory 22.90 GiB is allocated by PyTorch, and 151.22 MiB is reserved by PyTorch but unallocated.
  - |
    RuntimeError: HIP out of memory. Tried to allocate 512.00 MiB (GPU 0; 15.98 GiB total capacity; 15.31 GiB already allocated; 210.00 MiB free; 15.52 GiB reserved in total by PyTorch)
  - |
    tensorflow.python.framework.errors_impl.ResourceExhaustedError: OOM when allocating tensor with shape[64,256,112,112] and type float on /job:localhost/replica:0/task:0/device:GPU:0 by allocator GPU_0_bfc
  - |
    RuntimeError: CUDA driver error: out of memory
  - |
    RuntimeError: Error in void faiss::gpu::allocMemorySpaceV: Error: 'err == cudaSuccess' failed: failed to cudaMalloc 1610612736 bytes (error 2 out of memory)
lookalikes:
  - |
    RuntimeError: DefaultCPUAllocator: can't allocate memory: you tried to allocate 8589934592 bytes. Error code 12 (Cannot allocate memory)
