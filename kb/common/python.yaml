# Parts of Python's tracebacks.
patterns:
  expression:  # a name, with the attributes, indexes and calls that follow it
    match: '\b[A-Za-z_]\w*(\.\w+|\[[^\[\]]*\]|\([^()]*\))*'
    samples: ['batch["x"].to(device)']
    lookalikes: ['42']
  plain-expression:  # the same without indexes
    match: '\b[A-Za-z_]\w*(\.\w+|\([^()]*\))*'
    samples: ['line.split(",")']
    lookalikes: ['42']
  text-for-a-number:
    match: '''(float|int|Tensor)'' and ''str''|''str'' and ''(float|int|Tensor)''|multiply sequence by non-int of type ''float''|must be (real number|Number|float|int), not str'
    samples: ["'<=' not supported between instances of 'float' and 'str'"]
    lookalikes: ["'int' and 'list'"]
values:
  FAILING_SOURCE: {kind: text, fact: failing_source}
  LIBRARY_FUNCTION: {kind: name, fact: failing_function}
  LIBRARY_NAME:
    kind: name
    fact: failing_file
    match:
      - '-packages[/\\](\w+)'
      - '[/\\]python3[\d.]*[/\\](\w+)'
      - '^<frozen (\w+)'
      - '^.*/(transformers|diffusers|accelerate|peft|llamafactory|axolotl|megatron|deepspeed|nemo|verl|openrlhf|trl|vllm|sglang|swift|torchtitan|ultralytics|fairseq)(?:_cli)?/'
  # From these, kb/derived.py makes SUGGESTED_SPELLING, KNOWN_SPELLING and USUAL_KEYWORD.
  NAME_OWNER:
    kind: name
    match:
      - '(?:module|from) ''([\w.]+)'''
      - '''(\w+)'' object has no'
      - '(\w+)(?:\.__init__)?\(\) got an unexpected'
  SUGGESTED_NAME: {kind: name, match: 'Did you mean:? ''(\w+)'''}
  WRITTEN_NAME: {kind: name, match: '(?:has no attribute|import name|keyword argument|NameError: name) [''"](\w+)'}
