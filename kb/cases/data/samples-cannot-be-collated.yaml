id: samples-cannot-be-collated
cause: bad-sample
title: Samples differ in size or type, so they cannot be stacked into a batch
summary: A batch is one tensor, so its samples must agree in shape and type. A batch size of 1 hides the difference.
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
  - match: 'stack expects each tensor'
    source: '(?&stacking-results)'
    weight: -3
    why: What is stacked are the model's results, and not samples.
values:
  ONE: {kind: shape, match: 'but got (\[[\d, ]*\]) at entry'}
  OTHER: {kind: shape, match: 'and (\[[\d, ]*\]) at entry'}
  FOUND: {kind: name, match: ['found <class .([\w.]+)', 'infer dtype of ([\w.]+)']}
findings:
  - text: One sample is <ONE> and another is <OTHER>.
  - text: A sample holds a `<FOUND>`, which cannot become a tensor.
fixes:
  - text: Give every sample the same shape in `__getitem__`, by resizing, cropping or padding. This shows which field varies.
    command: 'for i in range(8): print(torch.utils._pytree.tree_map(lambda v: getattr(v, "shape", type(v)), dataset[i]))'
    variants:
      - when: {match: 'got \[3, \d+, \d+\] at entry \d+ and \[[14], \d+, \d+\]|got \[[14], \d+, \d+\] at entry \d+ and \[3, \d+, \d+\]|broadcast shape \[3,'}
        text: Some images are grey or have an alpha channel. Convert each one as it is opened.
        command: image = Image.open(path).convert("RGB")
      - when: {match: 'got \[[13], \d+, \d+\] at entry \d+ and \[[13], '}
        text: >-
          Bring all images to one size in the transform. `Resize` with a single number keeps the aspect ratio,
          so give it both.
        command: transforms.Resize((height, width))
      - when: {match: 'got \[\d+, [45]\] at entry \d+ and \[\d+, [45]\]'}
        text: The number of boxes varies, so keep each batch as a list of samples.
        command: DataLoader(dataset, collate_fn=list)
        cost: The training step must stack what it needs.
      - when: {match: 'too many dimensions .str'}
        text: Remove the columns that hold text once it is tokenized, and turn string labels into numbers.
        command: ''
      - when: {match: 'Unable to create tensor|expected sequence of length'}
        text: >-
          Pad each batch. This collator also pads `labels`, with -100, which the loss ignores. With one label
          for each sample use `DataCollatorWithPadding`.
        command: DataCollatorForSeq2Seq(tokenizer)
      - when: {match: 'got \[(1, )?\d+\] at entry'}
        text: Pad the sequences in a `collate_fn`, or cut them to one length. Pad labels with -100, since 0 is a class.
        command: torch.nn.utils.rnn.pad_sequence(sequences, batch_first=True, padding_value=pad_id)
      - when: {match: 'NoneType'}
        text: >-
          Make every path through `__getitem__` return a sample, with no field set to None. Drop unusable
          samples when the data set is built.
        command: ''
      - when: {match: 'found <class .PIL'}
        text: End the data set's transform with a conversion to a tensor.
        command: transforms.ToTensor()
      - text: Convert the `<FOUND>` to a tensor, number or string in `__getitem__`, or leave it out.
        command: ''
      - when: {match: 'should supply an encoding'}
        text: Tokenize the data set first, so that each sample has `input_ids`.
        command: ''
  - text: For fields whose size must vary, keep each batch as a list of samples.
    command: DataLoader(dataset, collate_fn=list)
    cost: The training step must stack what it needs.
    when: {match: 'equal size|not resizable|must match|same shape'}
    except: {match: 'got \[\d+, [45]\] at entry \d+ and \[\d+, [45]\]'}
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
  - |
    Traceback (most recent call last):
      File "/work/eval.py", line 64, in <module>
        preds = torch.stack(all_preds)
    RuntimeError: stack expects each tensor to be equal size, but got [64, 10] at entry 0 and [16, 10] at entry 156
replies:
  - to: 'RuntimeError: stack expects each tensor to be equal size, but got [47] at entry 0 and [112] at entry 1'
    leads: ['[47] and another is [112]', pad_sequence]
    never: [RGB]
