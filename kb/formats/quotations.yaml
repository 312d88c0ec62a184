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
      - '(?i)^[\w.{ "''-]*\w[_-](patterns?|regexe?s?|keywords|markers|substrings)(\[\d+\])?["'']? ?[:=]'
    samples: ['retry_on: "CUDA out of memory"', '"fatal_patterns": [', 'fault_patterns[2] = Killed']
    lookalikes: ['Retrying on error: CUDA out of memory', 'last_error: "CUDA out of memory"']
  - kind: quotation  # a setting in which people describe their run, often by the last one's error
    match:
      - '^(- |--)?["'']?([\w.]*[._-])?(notes|comment|description|tags|(run|exp|experiment|job)[_-](name|note)|NOTES)["'']? ?[:=]'
    unless: '(?i)^\W*\w*(err|fail|exception|status)'
    samples: ['notes: rerun after CUDA out of memory', '"comment": "was Killed",', 'wandb_tags:', 'description: fix for NCCL error']
    lookalikes: ['note: This error originates from a subprocess', 'error_desc: CUDA out of memory', 'Notes: I get CUDA out of memory']
  - kind: quotation  # the subject of the commit that the job runs
    match:
      - '^(HEAD is now at|Previous HEAD position was) [0-9a-f]{7,40} '
      - '(?i)^((git|last|latest|current|head)[ _])?(commit|revision|sha)( hash| id)?:? [0-9a-f]{7,40}:? '
      - '(?i)^((git|last)[ _])?commit[ _](message|msg|subject|title) ?[:=]'
      - '^[0-9a-f]{7,40} (\((HEAD|grafted|tag:|origin/)[^)]*\) |(?i:fix|avoid|handle|revert|work ?around|merge)\w*[ :(])'
    samples:
      - 'HEAD is now at 3f2a9c1 Fix CUDA out of memory in eval'
      - 'commit 3f2a9c1 Fix CUDA out of memory in eval'
      - 'Commit message: catch NCCL error'
      - '3f2a9c1 (HEAD -> main) Smaller batch for CUDA out of memory'
      - '3f2a9c1 fix: CUDA out of memory'
    lookalikes: ['commit failed: No space left on device', '3f2a9c1b77de CUDA out of memory']
  - kind: quotation  # a count of zero, or a search's empty result
    match: '(?i) (events|occurrences|errors|matches) ?[:=] ?0$|\.\.\. ?none (found|detected)$'
    unless: '^[\w.]*(Error|Exception)\b'
    samples: ['CUDA out of memory events: 0', 'Xid 79 ... none found']
    lookalikes: ['CUDA out of memory events: 3', 'CUDA is not available, device count: 0', 'ValueError: too few matches: 0']
  - kind: quotation  # a command that `set -x` shows, or code outside a traceback, as pytest lists it
    match: ['^\++ ([a-z/.\[]|[A-Z_]+=).*["'']', '^(raise [\w.]+\(|assert .*)f?["'']']
    samples: ["+ grep -q 'CUDA out of memory' train.log", 'raise RuntimeError("CUDA out of memory")']
    lookalikes: ['+ I get "CUDA out of memory"']
  - kind: [quotation, sample]  # text under its label, or after a chat template's token
    match:
      - '(?i)^(prompt|completion|prediction|(generated|decoded|sample) text|model (output|response)|ground[ _]truth|observation|tool[ _](output|response|result))( #?\d+)?:( [^"'']|$)'
      - '^(Response|Assistant):$|^\[(prompt|response|completion|ground_truth)\] '
      - '^(<s>)?(<\|(im_start|begin_of_text|start_header_id|user|assistant)\|>|\[INST\] )|^<(think|tool_response)>'
    samples: ['Completion: It means that CUDA ran out of memory.', 'Response:', '[response] Lower the batch.', '<|im_start|>user']
    lookalikes: ['ValueError: <|im_start|> is not in the vocabulary', 'Response: CUDA out of memory']
  - kind: [quotation, sample-end]  # the template's closing token, or the text's grade
    match: ['(<\|(im_end|eot_id|endoftext)\|>|</(s|think|answer|tool_response)>)$', '(?i)^((reward|score)s?: ?\[?-?\d|extracted( answer)?:)']
    unless: '^[\w.]*(Error|Exception|Warning)\b'
    samples: ['Why is it Killed?<|im_end|>', '</think>', 'Reward: 0.8', 'Extracted:']
    lookalikes: ['ValueError: unknown token <|im_end|>', 'Reward: CUDA out of memory']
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
