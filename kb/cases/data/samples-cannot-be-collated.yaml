id: samples-cannot-be-collated
cause: bad-sample
title: Samples differ in size or type, so they cannot be stacked into a batch
summary: >-
  The default collate function stacks samples as they are. One longer sequence, one greyscale
  image or one None breaks the batch, and a batch size of 1 hides it.
explanation: >-
  Inside a worker, the same fault can surface as storage that is not resizable. Shapes that differ
  only in the first dimension, 1, 3 or 4, are image channels. A stack error inside the model's
  forward pass is a shape bug, not a data problem.
proven: true
signatures:
  - match: 'stack expects each tensor to be equal size|Sizes of tensors must match|inconsistent tensor sizes|expected sequence of length \d+ at dim|Could not infer dtype of|all input arrays must have the same shape'
    frame: 'collat'
    strength: decisive
  - match: 'each element in list of batch should be of equal size|batch must contain tensors, (numpy arrays, )?numbers'
    strength: decisive
  - match: 'Unable to create tensor, you should probably activate (truncation|padding)'
    strength: decisive
  - match: 'Trying to resize storage that is not resizable'
    frame: 'collat'
    strength: decisive
  - match: 'stack expects each tensor to be equal size|Trying to resize storage that is not resizable'
    strength: likely
  - match: 'You should supply an encoding or a list of encodings to this method|Cannot batch tensors with different shapes|Cannot add tensor to the batch'
    strength: likely
  - match: 'output with shape \[1, \d+, \d+\] doesn.t match the broadcast shape \[3,'
    frame: '__getitem__|transforms'
    strength: likely
  - frame: '_utils/collate\.py in (default_collate|collate_tensor_fn)'
    unless: '\w(Error|Exception): |KeyboardInterrupt'
    strength: likely
  - match: 'too many dimensions ''str''|Could not infer dtype of NoneType'
    strength: possible
symptoms:
  - works with batch size 1 but fails with 2
  - images of different sizes cannot be batched
  - variable-length sequences break the DataLoader
  - dataset returns None for some items
clues:
  - frame: 'collat'
    weight: 2
    why: The error was raised while a batch was put together.
  - match: 'stack expects each tensor'
    frame: 'in forward$'
    weight: -3
    why: The stack was made inside the model.
fixes:
  - text: >-
      Make samples uniform in `__getitem__`: resize, convert with `.convert("RGB")`, and return
      tensors, never None.
  - text: For text, pad each batch, and drop the raw string columns.
    command: DataLoader(dataset, collate_fn=DataCollatorWithPadding(tokenizer))
  - text: For targets of varying length, such as boxes, keep lists.
    command: DataLoader(dataset, collate_fn=list)
    cost: The training step must stack what it needs.
sources:
  - title: default_collate
    url: https://github.com/pytorch/pytorch/blob/v2.13.0/torch/utils/data/_utils/collate.py
  - title: Turning encodings into tensors
    url: https://github.com/huggingface/transformers/blob/main/src/transformers/tokenization_utils_base.py
examples:
  - |
    Traceback (most recent call last):
      File "/opt/venv/lib/python3.10/site-packages/torch/utils/data/_utils/collate.py", line 162, in collate_tensor_fn
        return torch.stack(batch, 0, out=out)
    RuntimeError: stack expects each tensor to be equal size, but got [3, 224, 224] at entry 0 and [1, 224, 224] at entry 5
  - |
    TypeError: default_collate: batch must contain tensors, numpy arrays, numbers, dicts or lists; found <class 'NoneType'>
lookalikes:
  - |
    RuntimeError: mat1 and mat2 shapes cannot be multiplied (32x512 and 256x10)
