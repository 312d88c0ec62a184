id: config-file-rejected
cause: script-arguments
title: A configuration file or override does not parse or has unknown keys
summary: >-
  Config loaders check keys against what the installed version knows. A file from another version,
  a misspelt key or a small syntax slip stops every rank before training.
explanation: >-
  The message names the key, or the line and column. Hydra refuses to override a key that the
  config lacks unless it has a leading plus sign. Settings that parse but contradict each other,
  such as DeepSpeed's batch sizes, are a different problem.
signatures:
  - match: 'Could not override ''|To append to your config use \+|Error parsing override|no viable alternative at input|mismatched input .* expecting <EOF>'
    unless_error: '(override|input).{0,10}--local[-_]rank'
    strength: decisive
  - match: 'The config file at .* had unknown keys|Duplicate keys in DeepSpeed config|Non-existent (config )?key:'
    strength: decisive
  - match: 'ConfigCompositionException|MissingConfigException|MissingMandatoryValue|Missing mandatory value|InterpolationKeyError|Key ''\S+'' (is )?not in (struct|'')|You must specify ''\S+'', e\.g'
    strength: likely
  - match: 'yaml\.(scanner|parser|constructor|composer)\.\w+Error|mapping values are not allowed (here|in this context)|TomlDecodeError|HjsonDecodeError'
    strength: likely
  - match: 'validation errors? for DeepSpeed\w*Config'
    strength: likely
  - match: 'JSONDecodeError'
    frame: 'deepspeed.*config|integrations.deepspeed|utils.deepspeed|parse_json_file'
    strength: likely
  - match: 'Expected a string path to an existing deepspeed config'
    strength: possible
  - match: 'Override list has odd length|Type mismatch \(.*\) with values .* for config key|Command line options config format error|was specified in your YAML file, but is invalid'
    unless_error: '--local[-_]rank='
    strength: likely
  - match: '\b(Key|Value|Assertion|Type)Error'
    frame: '(yacs/config|hydra/_internal/(config_loader_impl|defaults_list)|hparams/(parser|\w+_args)|ultralytics/(yolo/)?cfg/__init__)\.py in \w+\z'
    unless_error: 'torchrun|DeepSpeed|ZeRO|bf16'
    strength: possible
symptoms:
  - hydra cannot override a key
  - my YAML config fails to load
  - accelerate config has unknown keys
  - extra fields not permitted in the DeepSpeed config
fixes:
  - text: >-
      Compare the named key with the example config of the version that you have installed.
  - text: >-
      Check the file's syntax alone. JSON allows no comments or trailing commas, and YAML no tabs.
    command: python -m json.tool <CONFIG>.json
  - text: With Hydra, add a new key with a plus sign.
    command: python train.py +<KEY>=<VALUE>
  - text: For Accelerate's own file, write a new one with the installed version.
    command: accelerate config
sources:
  - title: Accelerate's config loader
    url: https://github.com/huggingface/accelerate/blob/main/src/accelerate/commands/config/config_args.py
  - title: DeepSpeed's config loader
    url: https://github.com/deepspeedai/DeepSpeed/blob/master/deepspeed/runtime/config.py
examples:
  - |
    Could not override 'trainer.warmup'.
    To append to your config use +trainer.warmup=500
  - |
    ValueError: The config file at default_config.yaml had unknown keys (['debug']), please try upgrading your `accelerate` version or fix (and potentially remove) these keys from your config file.
  - |
    ValueError: Type mismatch (<class 'tuple'> vs. <class 'str'>) with values (() vs. coco) for config key: DATASETS.TRAIN
lookalikes:
  - |
    KeyError: 'warmup'
