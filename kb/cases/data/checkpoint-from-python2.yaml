id: checkpoint-from-python2
cause: checkpoint-load-options
title: The checkpoint was written by Python 2
summary: >-
  The file is not damaged. Python 2 stored text and raw bytes alike, and Python 3 tries to decode both as
  text. `latin1` accepts every byte, so NumPy arrays in the file come through unchanged.
explanation: >-
  This is typical of weights published before 2019. If the error stays with `latin1`, or the file is a Caffe2
  or TensorFlow export, it is not a PyTorch checkpoint.
signatures:
  - match: 'UnicodeDecodeError: .ascii. codec can.t decode byte'
    frame: 'torch.serialization\.py'
    strength: likely
  - match: 'UnicodeDecodeError: .ascii. codec can.t decode byte'
    also: 'torch\.load|pickle\.load|pre-?trained (model|weights)|checkpoint'
    strength: possible
  - match: 'UnicodeDecodeError: .utf-8. codec can.t decode byte'
    frame: 'torch.serialization\.py'
    strength: possible
symptoms:
  - old pretrained weights fail to load with a codec error under Python 3
  - torch.load cannot decode a byte as ascii
clues:
  - match: 'can.t decode byte \S+ in position [1-9]'
    frame: 'serialization\.py in _legacy_load'
    weight: 1
    why: The file began like a checkpoint and failed in its contents.
  - match: 'UnicodeDecodeError: .(gbk|charmap|cp\d+).'
    weight: -3
    why: A text file was read in the system's encoding; `torch.load` never uses that.
fixes:
  - text: Pass the encoding, then save the result again so that it loads normally.
    command: torch.load(path, map_location="cpu", encoding="latin1")
    cost: Before PyTorch 2.6 a checkpoint can run code as it loads, so it must be one that you trust.
sources:
  - title: The encoding argument of torch.load
    url: https://github.com/pytorch/pytorch/pull/14743
  - title: A checkpoint that loads with latin1
    url: https://github.com/594422814/UDT_pytorch/issues/2
examples:
  - |
    Traceback (most recent call last):
      File "/venv/lib/python3.8/site-packages/torch/serialization.py", line 787, in _legacy_load
        result = unpickler.load()
    UnicodeDecodeError: 'utf-8' codec can't decode byte 0xbe in position 2: invalid start byte
lookalikes:
  - |
    Traceback (most recent call last):
      File "/work/data.py", line 12, in __getitem__
        text = open(path).read()
    UnicodeDecodeError: 'ascii' codec can't decode byte 0xc3 in position 9: ordinal not in range(128)
