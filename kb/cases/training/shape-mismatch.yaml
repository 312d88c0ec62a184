id: shape-mismatch
cause: shape-mismatch
title: A tensor's shape does not fit the operation
summary: The mistake is usually earlier than the line that fails, where one of the sizes was set.
explanation: >-
  The operation that fails is often downstream of the mistake. A size of 0 under ZeRO-3 or FSDP is
  an ungathered parameter. Errors from `load_state_dict` concern the checkpoint, and errors in the
  collate function concern the samples.
general: true
signatures:
  - match: 'size of tensor a \(\w+\) must match the size of tensor b'
    unless: 'size of tensor [ab] \(0\)'
    strength: decisive
  - match: 'must match the size of tensor b|at non-singleton dimension \d'
    strength: likely
  - match: 'expanded size of the tensor \(\d+\) must match|Sizes of tensors must match except in dimension|shape .?\[[-\d, ]*\].? is invalid for input of size'
    strength: decisive
  - match: 'is invalid for input of size \d|Tensors must have same number of dimensions|inconsistent tensor sizes?|doesn.t match the broadcast shape|Attempting to broadcast a dimension of length'
    strength: likely
  - match: 'shape of the mask \[.*does not match the shape of the indexed|shape mismatch: (value tensor of shape|indexing tensors could not)|Expected size for first two dimensions of batch2'
    strength: decisive
  - match: 'number of dims don.t match in permute|does not match the length of the desired ordering|Dimension out of range \(expected to be in range|too many indices for tensor of dimension|cannot reshape tensor of 0 elements'
    strength: likely
  - match: 'do(es)? not broadcast with previously seen size|Shape mismatch, (can.t divide axis|\d+ != \d+)|split_with_sizes expects split_sizes to sum|(Attention weights|attn_output.?) should be of size|The shape of the [23]D attn_mask is|returned an invalid gradient at index \d+ - got \['
    strength: likely
  - match: 'Incompatible shapes: \[|incompatible shapes for broadcasting|Dimensions must be equal, but are|Broadcast dimension mismatch|Shapes \(.*\) and \(.*\) are incompatible|Input to reshape is a tensor with'
    strength: likely
  - match: 'stack expects each tensor to be equal size'
    source: '(?&stacking-results)'
    strength: likely
  - match: 'operands could not be broadcast together|cannot reshape array of size|stack expects each tensor to be equal size'
    strength: possible
  - match: 'EinopsError.*(Shape mismatch|Expected \d+ dimensions|Wrong shape)|Wrong shape: expected \d+ dims|batch[12] must be a 3D tensor|expected grid and input to have same batch size|Index tensor must have the same number of dimensions|Size does not match at dimension \d|Error when checking (input|target): expected \S+ to have|Number of dimensions of repeat dims can not be smaller|number of sizes provided \(\d+\) must be greater or equal|Input and output must have the same number of spatial dimensions|The size of tensor a.{0,40}must match'
    strength: likely
  - match: 'Error while processing \w+-reduction pattern|could not broadcast input array from shape'
    strength: possible
  - match: 'Attention mask should be of size'
    strength: possible
  - match: '(Runtime|Value|Assertion)Error:.*\b(expected|must|should)\b.*\bshape\b.*[(\[]\d+, ?\d+.*\b(but|got)\b'
    unless: 'state_dict|checkpoint|size mismatch for|Trying to set a tensor|collate'
    strength: possible
  - match: 'shapes \(.*\) not aligned|all the input array dimensions .*must match|input arrays must have (the )?same number of dimensions|inconsistent numbers of samples|must be batches of square matrices'
    strength: likely
  - match: '(Runtime|Value|Assertion)Error:.*\b(images?|inputs?|arrays?|tensors?|preds?|predictions|targets?)\b.* (must|should|expected to) have the same (shape|dimensions|size)'
    unless: 'state_dict|collate'
    strength: possible
symptoms:
  - tensor sizes do not match on my custom dataset
  - size error only on the last batch
  - concatenation fails with a different image resolution
  - reshape fails after changing the batch size or sequence length
  - 张量维度不匹配
  - 换了自己的数据集后尺寸对不上
  - training on my own data fails with a tensor size error
  - changing the image size breaks the skip connections
  - a size error after I changed the number of classes
  - the last batch is smaller and the reshape fails
  - sequences longer than 512 tokens do not fit the position embeddings
  - concatenation fails for odd input sizes
  - grey images do not fit a model made for three channels
  - 换成自己的数据集后维度不匹配
  - 修改输入尺寸后张量形状对不上
clues:
  - frame: 'in (load_state_dict|_load_from_state_dict|_load_state_dict_into_\w+)\b'
    weight: -3
    why: The error arose while loading weights.
  - frame: 'collate'
    weight: -3
    why: The error arose while batching samples.
  - frame: 'transformers_modules|transformers.(generation.utils|modeling_attn_mask_utils|masking_utils|cache_utils|integrations.sdpa_attention)|in (apply_rotary_pos_emb|_prepare_decoder_attention_mask|_update_causal_mask)\b'
    weight: -3
    why: In this code, such an error often comes from another transformers release than the model needs.
  - match: 'transformers\W{0,3}(version\W{0,3})?v?\d\.\d+.{0,60}\b(works?|fine|ok|README|requirements)\b|\b(works?|worked|fine|ok|upgrad\w+|updat\w+|downgrad\w+|latest|newest|newer)\b.{0,30}\btransformers\b|transformers.{0,12}(版本|升级|降级)'
    also: 'size of tensor a \(\d+\) must match|Attention mask should be of size|expanded size of the tensor \(\d+\) must match'
    weight: -3
    why: The report ties the error to a release of transformers.
  - match: 'size of tensor a \(\d+\) must match the size of tensor b \(\d+\) at non-singleton dimension [23]'
    frame: 'modeling_\w+\.py in (\w+\.)?(forward|\w*attention\w*|_attn)\z'
    unless: 'transformers\W{0,3}(version\W{0,3})?v?\d\.\d+.{0,60}\b(works?|fine|ok|README|requirements)\b|\b(works?|worked|fine|ok|upgrad\w+|updat\w+|downgrad\w+|latest|newest|newer)\b.{0,30}\btransformers\b|transformers.{0,12}(版本|升级|降级)'
    weight: -3
    why: Sequence lengths disagree inside attention, as when a model meets another transformers release.
  - match: 'size of tensor a \(\d+\) must match the size of tensor b \(\d+\) at non-singleton dimension [23]'
    also: '(causal|attn|attention).mask|past_key_values'
    unless: 'transformers\W{0,3}(version\W{0,3})?v?\d\.\d+.{0,60}\b(works?|fine|ok|README|requirements)\b|\b(works?|worked|fine|ok|upgrad\w+|updat\w+|downgrad\w+|latest|newest|newer)\b.{0,30}\btransformers\b|transformers.{0,12}(版本|升级|降级)'
    weight: -3
    why: The report names an attention mask, whose form changed between transformers releases.
values:
  ONE: {kind: number, match: ['size of tensor a \((\d+)', 'expanded size of the tensor \((\d+)', 'Expected size (\d+) but got size', '\. Got (\d+) and']}
  OTHER: {kind: number, match: ['size of tensor b \((\d+)', 'existing size \((\d+)', 'but got size (\d+)', '\. Got \d+ and (\d+)']}
  DIMENSION: {kind: number, match: '(?:non-singleton|except in) dimension (\d+)'}
  WANTED: {kind: shape, match: 'shape .?(\[[-\d, ]*\]).? is invalid|into shape (\([-\d, ]+\))'}
  ELEMENTS: {kind: number, match: '(?:input|array) of size (\d+)'}
  ONE_COUNT: {kind: number, match: 'numbers of samples: \[(\d+)'}
  OTHER_COUNT: {kind: number, match: 'numbers of samples: \[\d+, (\d+)'}
  MASK: {kind: shape, match: 'shape of the mask (\[[\d, ]*\])'}
  MASKED: {kind: shape, match: 'indexed tensor (\[[\d, ]*\])'}
  AXIS: {kind: number, match: 'in range of \[.*but got (-?\d+)'}
  AXES: {kind: number, match: ['in range of \[-(\d+)', 'for tensor of dimension (\d+)', 'input\.dim\(\) = (\d+)']}
findings:
  - when: {match: 'except in dimension'}
    text: >-
      Tensors that are joined along dimension <DIMENSION> must agree in all others, but one has <ONE> where
      another has <OTHER>.
  - when: {match: 'expanded size'}
    text: In an assignment or `expand`, dimension <DIMENSION> is <OTHER> in the source and <ONE> in the target.
  - text: In an elementwise operation, dimension <DIMENSION> is <ONE> in the first tensor and <OTHER> in the second.
  - text: A tensor of <ELEMENTS> elements cannot be reshaped to <WANTED>.
  - text: One side has <ONE_COUNT> samples and the other <OTHER_COUNT>, as when a loader drops its last batch.
  - text: A mask of shape <MASK> indexes a tensor of shape <MASKED>.
  - text: The code uses dimension <AXIS> of a <AXES>-dimensional tensor.
  - text: The tensor is <AXES>-dimensional, and the code assumes otherwise.
  - when: {match: 'tensor of 0 elements'}
    text: The tensor is empty, as when a sample has no targets or a filter kept nothing.
fixes:
  - text: Print the operands' shapes just before the failing line, and trace the odd size back to a setting or an input.
    variants:
      - when: {match: 'is invalid for input of size', facts: {raised_in: own-code}}
        text: >-
          Take the sizes in that `view` or `reshape` from the tensor, not from constants. A shorter last batch
          or another input size changes them.
        command: batch_size = x.size(0)
      - when: {match: 'except in dimension 1\.', source: 'cat\(.*(skip|up|enc|dec|\b[xde]\d)', known: [ONE]}
        text: >-
          If these are a skip connection's two sides, resize or pad the input so that its height and width
          divide by the network's total stride, often 32.
      - when: {match: 'stack expects each tensor', source: '(?&stacking-results)'}
        text: If these are results of batches, the last batch is shorter. Join them with `torch.cat` in place of `torch.stack`.
      - when: {match: 'operands could not be broadcast|reshape array|broadcast input array|not aligned|input array'}
        text: Print the shapes of the arrays on line <OWN_LINE> of <OWN_FILE>, and add or move the axis that differs.
      - when: {known: [ONE_COUNT]}
        text: Collect the labels in the same loop as the predictions, and pass both from there.
      - when: {known: [AXES]}
        text: >-
          Print the tensor's shape there. A bare `squeeze()` also removes a batch of one, so name its dimension;
          a single sample needs `unsqueeze(0)`.
        command: print(x.shape)
      - when: {match: 'tensor of 0 elements'}
        text: Handle the empty case before that line, or write out the size that -1 stands for.
      - when: {facts: {raised_in: own-code}}
        text: >-
          Print the operands' shapes before line <OWN_LINE> of <OWN_FILE>, and find which setting or input gives
          <ONE> and which <OTHER>.
        command: 'print({k: tuple(v.shape) for k, v in locals().items() if torch.is_tensor(v)})'
      - text: >-
          Print the shapes of what goes into line <OWN_LINE> of <OWN_FILE>, and compare them with what the
          called code expects.
        command: 'print({k: tuple(v.shape) for k, v in locals().items() if torch.is_tensor(v)})'
      - command: 'print({k: tuple(v.shape) for k, v in locals().items() if torch.is_tensor(v)})'
  - text: >-
      If it fails at the end of an epoch, the last batch is shorter than the rest. Take the batch size from the
      tensor, or drop that batch.
    command: DataLoader(dataset, drop_last=True)
    cost: A few samples go unused in each epoch.
    when: {match: 'non-singleton dimension 0|is invalid for input'}
    except: {facts: {batch_size: '1'}}
  - text: >-
      If the sizes differ by one or two, resize or pad images so that they divide by the network's total stride,
      often 32.
    when: {match: 'non-singleton dimension [234]|except in dimension 1'}
    except: {frame: '[/\\]transformers(_modules)?[/\\]'}
sources:
  - title: PyTorch, shape checks in the functional layer
    url: https://github.com/pytorch/pytorch/blob/v2.13.0/torch/nn/functional.py
examples:
  - |
    RuntimeError: The size of tensor a (600) must match the size of tensor b (512) at non-singleton dimension 1
  - |
    RuntimeError: shape '[32, 784]' is invalid for input of size 12544
lookalikes:
  - |
    RuntimeError: Error(s) in loading state_dict for Net:
      size mismatch for fc.weight: copying a param with shape torch.Size([10, 512]) from checkpoint, the shape in current model is torch.Size([12, 512]).
  - |
    Generation broke after upgrading transformers

    RuntimeError: The size of tensor a (41) must match the size of tensor b (21) at non-singleton dimension 3
replies:
  - to: 'RuntimeError: The size of tensor a (57) must match the size of tensor b (56) at non-singleton dimension 3'
    leads: [dimension 3 is 57 in the first tensor and 56]
