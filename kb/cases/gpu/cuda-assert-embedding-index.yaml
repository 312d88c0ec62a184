id: cuda-assert-embedding-index
cause: cuda-device-assert
title: An index is beyond the table that it looks up, most often a token id or position
summary: >-
  In a language model, usually a token, often the pad token, was added to the tokenizer but not to the model, or an
  input is longer than the model's table of positions. On a GPU the error can surface later, as a cuBLAS failure.
explanation: >-
  A tokenizer from another model, or -100 from the labels leaking into the input ids, does the same. If ids
  are in range and it happens only with the model split over several GPUs, copies between the GPUs may be
  corrupt.
signatures:
  - match: 'srcIndex < srcSelectDimSize|indexSelect(Large|Small)Index.*Assertion'
    strength: decisive
  - match: 'index out of range in self|index out of range: Tried to access index \d+ out of table'
    strength: likely
  - match: 'device.side assert triggered|vectorized gather kernel index out of bounds'
    frame: 'functional\.py in embedding\b'
    strength: decisive
  - match: 'CUBLAS_STATUS_(NOT_INITIALIZED|ALLOC_FAILED|EXECUTION_FAILED)|cublas runtime error ?: (resource allocation failed|library not initialized)'
    also: '\bvocab\w*|(add\w*|new|special|extra) (\w+ )?tokens?\b|(long|longer than \d+) (texts?|sequences?|inputs?|tokens)|longer than the specified maximum sequence length|词表'
    strength: likely
  - match: 'CUBLAS_STATUS_(NOT_INITIALIZED|ALLOC_FAILED) when calling .?cublasCreate'
    also: '(?&vocabulary-or-length-changed)'
    strength: likely
symptoms:
  - it crashes after adding special tokens or a pad token
  - the model fails on inputs longer than 512 tokens
  - the tokenizer's vocabulary is larger than the model's
  - a cuBLAS error from cublasCreate although the GPU has free memory
clues:
  - match: 'srcIndex < srcSelectDimSize'
    weight: 2
    why: The assertion is the look-up's check on its index.
  - frame: 'functional\.py in embedding\b'
    weight: 1
    why: The failing call is an embedding look-up.
values:
  INPUT_LENGTH: {kind: number, where: log, match: 'maximum sequence length for this model \((\d+) > \d+\)'}
  MAX_POSITIONS: {kind: number, where: log, match: 'maximum sequence length for this model \(\d+ > (\d+)\)'}
findings:
  - when: {source: '\b(user|item|node|entity|cat)\w*emb\w*\('}
    text: Ids must lie between 0 and the table's size minus one. Size it by the largest id, and not by the count of different ones.
  - text: The tokenizer warned of an input of <INPUT_LENGTH> tokens, and the model takes <MAX_POSITIONS>.
fixes:
  - text: Truncate inputs to the model's maximum length, in the tokenizer's call.
    command: truncation=True
    when: [{known: [MAX_POSITIONS]}, {source: 'position_embedding\w*\(|\bwpe\(|embed_positions\('}]
    cost: The rest of the text is dropped.
    variants:
      - command: truncation=True, max_length=<MAX_POSITIONS>
      - when: {source: '(position_embedding\w*|\bwpe|embed_positions)\('}
        except: {frame: 'transformers/'}
        text: The input is longer than the table of positions. Cut it to that length before the model, or build the table larger.
        command: ''
  - text: Compare the smallest and largest id with the table's `num_embeddings`, and the length with the model's positions.
    command: print(input_ids.min(), input_ids.max(), input_ids.shape)
    except: {also: '(add\w*|new|extra) (\w+ ){0,2}tokens?\b|Special tokens have been added'}
    variants:
      - when: [{frame: 'transformers/'}, {facts: {framework: transformers}}]
        command: print(input_ids.min(), input_ids.max(), input_ids.shape, model.get_input_embeddings().num_embeddings)
  - text: If tokens were added, grow the model's table to match the tokenizer.
    command: model.resize_token_embeddings(len(tokenizer))
    cost: The new rows are untrained and must be saved with the model.
    variants:
      - when: {facts: {framework: llamafactory}}
        command: 'resize_vocab: true'
      - when: {facts: {framework: 'megatron|nemo|torchtitan|fairseq'}}
        text: Use the tokenizer that the data was prepared with, and a vocabulary size that covers it.
        command: ''
        cost: Checkpoints with another vocabulary size no longer load.
  - text: If inputs are longer than the model's positions, truncate them.
    except: [{known: [MAX_POSITIONS]}, {source: 'position_embedding\w*\(|\bwpe\(|embed_positions\('}]
    cost: The rest of the text is dropped.
sources:
  - title: An added pad token beyond the embedding table
    url: https://github.com/meta-llama/llama-cookbook/issues/189
  - title: An id beyond the embedding table reported as a cuBLAS error
    url: https://github.com/huggingface/transformers/issues/12935
examples:
  - |
    Indexing.cu:1146: indexSelectLargeIndex: block: [9,0,0], thread: [3,0,0] Assertion `srcIndex < srcSelectDimSize` failed.
    RuntimeError: CUDA error: CUBLAS_STATUS_NOT_INITIALIZED when calling `cublasCreate(handle)`
  - |
    Training crashes since I added special tokens

    RuntimeError: CUDA error: CUBLAS_STATUS_NOT_INITIALIZED when calling `cublasCreate(handle)`
  - |
    Error after changing the model

    I enlarged the position embeddings of my encoder.
    RuntimeError: CUDA error: CUBLAS_STATUS_NOT_INITIALIZED when calling `cublasCreate(handle)`
lookalikes:
  - |
    IndexError: tuple index out of range
replies:
  - to: |
      Token indices sequence length is longer than the specified maximum sequence length for this model (734 > 512).
      Indexing.cu:1146: indexSelectLargeIndex: block: [9,0,0], thread: [3,0,0] Assertion `srcIndex < srcSelectDimSize` failed.
      RuntimeError: CUDA error: device-side assert triggered
    leads: [734 tokens, max_length=512]
