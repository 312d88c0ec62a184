title: Lines that repeat a setting, code, a data sample or a model's text
rules:
  - kind: quotation  # all settings at once, or one row of their table
    match:
      - '^(\S+ ){0,2}(Namespace|[A-Z]\w*(Arguments|Args|Config))\(\w+='
      - '(?i)^(\S+ ){0,2}(config(uration)?|cfg|args|arguments|settings|hparams|hyperparameters) ?[:=] ?[{\[]'
      - '^[a-z]\w* \.{4,} \S'
    unless: '(?i)^[^({\[]*(error|exception|fail|invalid)'
    samples:
      - "Namespace(lr=0.1, note='after CUDA out of memory')"
      - "train: config: {'lr': 0.1}"
      - 'micro_batch_size ........ 4'
    lookalikes: ["ValueError: bad config: {'lr': -1}", 'TypeError: LoraConfig(rank=8) is not allowed']
  - kind: quotation  # a setting that lists the errors to watch for
    match:
      - '(?i)^[\w.{ "''-]*\b\w*(retry|restart|requeue|resume|ignore|skip|abort|stop|alert)\w*[_-](on|if|when|errors?|exceptions?)\w*["'']? ?[:=]'
      - '(?i)^[\w.{ "''-]*\w[_-](patterns?|regexe?s?|keywords|markers|substrings)["'']? ?[:=]'
    samples: ['retry_on: "CUDA out of memory"', '"fatal_patterns": [']
    lookalikes: ['Retrying on error: CUDA out of memory', 'last_error: "CUDA out of memory"']
  - kind: quotation  # a command that `set -x` shows, or code outside a traceback, as pytest lists it
    match: ['^\++ ([a-z/.\[]|[A-Z_]+=).*["'']', '^(raise [\w.]+\(|assert .*)f?["'']']
    samples: ["+ grep -q 'CUDA out of memory' train.log", 'raise RuntimeError("CUDA out of memory")']
    lookalikes: ['+ I get "CUDA out of memory"']
  - kind: quotation  # text under its label, or with a chat template's tokens
    match:
      - '(?i)^(prompt|completion|prediction|(generated|decoded|sample) text|model (output|response)|ground[ _]truth)( #?\d+)?: [^"'']'
      - '^\[(prompt|response|completion|ground_truth)\] '
      - '^(<s>)?(<\|(im_start|begin_of_text|start_header_id|user|assistant)\|>|\[INST\] )|\S<\|(im_end|eot_id)\|>$'
    unless: '^[\w.]*(Error|Exception|Warning)\b'
    samples: ['Completion: It means that CUDA ran out of memory.', '[response] Lower the batch.', 'Why is it Killed?<|im_end|>']
    lookalikes: ['ValueError: <|im_end|> is not in the vocabulary', 'Response: CUDA out of memory']
  - kind: quotation  # text in quotes, as a field of a record that ends with the line
    match:
      - '(?i)^(\S+ ){0,2}(\{.*)?\b(prompt|completion|prediction|generated([ _]text)?|instruction)s?["'']? ?[:=] ?\[?["''].*["''\]})],?$'
      - '(?i)^(\S+ ){0,2}((sample|example)( \d+)?( of the \w+ set)?: ?\{|\{["''](messages|conversations)["'']: ?\[).*\},?$'
    unless: '(?i)^[^"'']*(error|exception|fail|could not|cannot)|["'' ](error|exception|reason|traceback)(["'']:|=)|\w(Error|Exception)\(|"level": ?"(error|fatal|critical)'
    samples:
      - "Prompt: 'My job died with', Generated text: ' RuntimeError: CUDA out of memory'"
      - "Sample 12 of the training set: {'text': 'I get CUDA out of memory', 'label': 1}"
    lookalikes:
      - '{"prompt": "Hello", "error": "CUDA out of memory"}'
      - "Failed on prompt: 'Hello' with 'CUDA out of memory'"
      - "CUDA out of memory, prompt='Hello'"
      - "Prompt: 'Hello' gave CUDA out of memory"
