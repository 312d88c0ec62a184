id: gpu-oom-ranks-load-on-gpu0
cause: gpu-oom
title: Loading the checkpoint fills the GPU that it was saved from
summary: >-
  `torch.load` puts tensors back on the device they were saved from, usually `cuda:0`. With eight ranks, GPU
  0 gets eight copies and eight CUDA contexts, so a job that trains well from scratch runs out of memory on
  resume.
explanation: >-
  The sign is that `nvidia-smi` lists every rank's process on GPU 0. Any CUDA call made before
  `torch.cuda.set_device` has the same effect on a smaller scale. On one GPU, the loaded dictionary is still
  a second copy of the weights until it is deleted.
signatures:
  - match: '(CUDA|HIP|XPU|NPU) out of memory|Tried to allocate [\d.]+ ?[KMGT]iB|(CUDA|HIP)( runtime)? error( \(2\))? ?: out of memory|error=2 : out of memory|cudaErrorMemoryAllocation|hipErrorOutOfMemory|CUDA_ERROR_OUT_OF_MEMORY'
    frame: 'torch/serialization\.py in'
    strength: decisive
symptoms:
  - out of memory only when resuming from a checkpoint
  - GPU 0 uses much more memory than the other GPUs under DDP
  - every rank has an extra process on GPU 0
clues:
  - frame: 'torch/serialization\.py in'
    weight: 3
    why: Memory ran out inside `torch.load`.
question: Does `nvidia-smi` show the processes of all ranks on GPU 0?
fixes:
  - text: Load to the CPU, copy into the model, and drop the dictionary.
    command: |-
      state = torch.load(<PATH>, map_location="cpu")
      model.load_state_dict(state); del state
    cost: Each rank briefly holds a copy in host RAM.
  - text: Select the rank's GPU before any other CUDA call.
    command: torch.cuda.set_device(int(os.environ["LOCAL_RANK"]))
sources:
  - title: The GPU load is unbalanced after resuming
    url: https://github.com/pytorch/examples/issues/1078
  - title: Extra processes on GPU 0 under DistributedDataParallel
    url: https://github.com/NVIDIA/apex/issues/222
examples:
  - |
    Traceback (most recent call last):
      File "/env/site-packages/torch/serialization.py", line 391, in default_restore_location
        result = fn(storage, location)
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 172.00 MiB.
lookalikes:
  - |
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 172.00 MiB.
