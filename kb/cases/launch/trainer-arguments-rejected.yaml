id: trainer-arguments-rejected
cause: script-arguments
title: The Hugging Face argument parser rejected an option or a combination of options
summary: >-
  The accepted options are the fields of the installed version's dataclasses, so they change with
  transformers and the training framework. `evaluation_strategy`, for one, became `eval_strategy`.
explanation: >-
  The list in the message holds exactly what was left over. A list with only a space or a
  backslash means a broken line continuation in the shell script. A TypeError about an unexpected
  keyword in Python code is a version conflict.
signatures:
  - match: 'not used by the HfArgumentParser'
    unless_error: 'HfArgumentParser:.*--local[-_]rank'
    strength: decisive
  - match: 'Got unknown args, potentially deprecated arguments'
    strength: likely
  - match: 'load_best_model_at_end requires the sav|evaluation strategy \S+ requires either non-zero|is not a valid (IntervalStrategy|SchedulerType|OptimizerNames|SaveStrategy)'
    strength: likely
  - match: 'Output directory .*already exists and is not empty|Need either a dataset name or a training/validation file'
    strength: likely
  - frame: 'hf_argparser\.py in (parse_args_into_dataclasses|parse_dict)\z'
    unless_error: '\w(Error|Exception): \S|KeyboardInterrupt'
    strength: possible
  - match: '__init__\(\) missing \d+ required positional argument'
    frame: 'hf_argparser\.py in parse_\w+\z'
    strength: likely
  - match: '--dataloader_prefetch_factor can only be set when|--(logging|eval|save)_steps must be an integer if|logging strategy \S+ requires non-zero'
    strength: likely
  - match: '__init__\(\) got an unexpected keyword argument'
    frame: 'hf_argparser\.py in parse_(dict|json_file|yaml_file)\z'
    strength: likely
  - match: 'arguments are not used by the \w*Parser|remaining_argv: \[''--'
    unless_error: '--local[-_]rank'
    strength: likely
symptoms:
  - some keys are not used by the parser in my YAML
  - evaluation_strategy is no longer accepted
  - LLaMA-Factory rejects an option from the example
fixes:
  - text: Look up the current name of each listed option, and rename or remove it.
    command: python train.py --help | grep -i <WORD>
  - text: >-
      Or install the versions that the project's requirements name, so that code and examples
      agree.
sources:
  - title: HfArgumentParser
    url: https://github.com/huggingface/transformers/blob/main/src/transformers/hf_argparser.py
examples:
  - |
    ValueError: Some specified arguments are not used by the HfArgumentParser: ['--evaluation_strategy', 'steps']
lookalikes:
  - |
    ValueError: Some specified arguments are not used by the HfArgumentParser: ['--local-rank=1']
