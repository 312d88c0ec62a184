id: state-dict-keys-differ
cause: checkpoint-mismatch
title: The checkpoint's parameter names do not match the model
summary: >-
  Weights are matched by name. Compare one missing key with one unexpected key: a constant prefix
  means a wrapper, keys like "epoch" mean you passed the whole checkpoint, and unrelated names
  mean another architecture.
explanation: >-
  A renamed layer or another version of the model's library has the same effect. `strict=False`
  hides the error and leaves every unmatched layer at its random initial value, so read what it
  returns.
general: true
signatures:
  - match: 'Error\(s\) in loading state_dict'
    strength: decisive
  - match: '(Missing|Unexpected) key\(s\) in state_dict|(missing|unexpected) keys? .{0,80}in state_dict'
    strength: decisive
  - match: 'Missing key in checkpoint state_dict'
    strength: decisive
  - match: 'Key \S+ not found in checkpoint|Restoring from checkpoint failed|You are trying to load a weight file containing \d+ layers|Layer count mismatch when loading weights'
    strength: likely
  - match: 'state dictionary of the model you are tr\w+ to load is corrupted|Cannot load .* because the following keys are missing|were not initialized from checkpoint|There is no module or parameter named'
    strength: likely
  - match: 'KeyError: .(state_dict|model_state_dict|pytorch-lightning_version).'
    also: 'checkpoint|ckpt|\.pth|resume|pretrain'
    strength: likely
  - match: 'The model and loaded state dict do not match exactly'
    also: 'RuntimeError|size mismatch'
    strength: possible
  - frame: 'nn/modules/module\.py in load_state_dict\b'
    unless: '\w(Error|Exception): |KeyboardInterrupt'
    strength: likely
  - match: 'KeyError: .[\w.]+\.(weight|bias|running_(mean|var)|qweight|weight_scale\w*|num_batches_tracked)\W'
    strength: likely
symptoms:
  - pretrained weights do not fit the model definition
  - missing keys and unexpected keys when loading
  - released checkpoint does not match the config
  - cannot load my fine-tuned model for inference
  - 加载权重时参数名不匹配
  - every key has a module prefix after DataParallel training
  - size mismatch in the classifier head with my number of classes
  - the LoRA adapter does not fit the base model
  - old checkpoints stopped loading after the code was updated
  - resuming on a different number of GPUs fails
  - position_ids is unexpected after upgrading transformers
  - the embedding in the checkpoint has more rows than the model
  - I loaded the large weights into the base config
  - 预训练权重和模型结构对不上
  - 加载模型时 size mismatch，类别数不一样
fixes:
  - text: Build the model with the config and library version that saved the checkpoint.
  - text: >-
      Print the file's keys. If they are "model", "state_dict" or "optimizer", load the inner
      dictionary.
    command: |
      ckpt = torch.load(path, map_location="cpu")
      print(list(ckpt)[:10])
  - text: If only a new head or a buffer differs, load the rest and read the result.
    command: print(model.load_state_dict(state, strict=False))
    cost: Missing parameters keep their initial values.
sources:
  - title: load_state_dict
    url: https://github.com/pytorch/pytorch/blob/v2.13.0/torch/nn/modules/module.py
examples:
  - |
    RuntimeError: Error(s) in loading state_dict for ResNet:
        Missing key(s) in state_dict: "conv1.weight", "bn1.weight".
        Unexpected key(s) in state_dict: "epoch", "model", "optimizer".
  - |
    Traceback (most recent call last):
      File "test.py", line 20, in main
        model.load_state_dict(state)
      File "/usr/lib/python3.10/site-packages/torch/nn/modules/module.py", line 27, in load_state_dict
        raise RuntimeError(
  - |
    KeyError: 'layers.0.mlp.down_proj.base_layer.weight'
lookalikes:
  - |
    <All keys matched successfully>
