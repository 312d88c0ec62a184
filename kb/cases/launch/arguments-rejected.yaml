id: arguments-rejected
cause: script-arguments
title: The script rejected its command line
summary: >-
  Every rank exits before training, usually with code 2, and the launcher's long report buries the
  one usage line that matters. Often the command was written for another version of the script.
explanation: >-
  Options before the script's name go to the launcher, and those after it go to the script. An
  unset shell variable leaves an option without its value. If the rejected option is the local
  rank, the launcher added it.
general: true
proven: true
signatures:
  - match: 'error: unrecognized arguments:'
    unless_error: 'unrecognized arguments:.*--local[-_]rank'
    strength: decisive
  - match: 'error: the following arguments are required:'
    unless_error: 'arguments are required:.*--local[-_]rank'
    strength: decisive
  - match: 'error: argument \S+: (invalid|expected|not allowed|ignored explicit|Truthy)|error: ambiguous option|error: too few arguments|error: one of the arguments'
    strength: decisive
  - match: 'unrecognized arguments?:|the following arguments are required|invalid choice: |expected one argument'
    strength: likely
  - match: 'Error: (No such option|Missing (option|argument)|Invalid value for|Got unexpected extra argument)|FATAL Flags parsing error|Unknown command line flag|UnrecognizedFlagError|IllegalFlagValueError'
    strength: likely
  - match: 'Could not consume arg|The function received no value for the required argument'
    strength: likely
  - match: 'Unsupported nproc_per_node value|is not in .?MIN:MAX.? format|Cannot specify num_nodes/gpus with include/exclude|port number of the rendezvous endpoint.*must be an integer|conflicting option strings?:'
    strength: likely
  - match: '^usage: \S+'
    facts: {exit_code: '2'}
    strength: possible
  - frame: 'argparse\.py in (error|_check_value|_get_value)\z|hydra._internal.config_loader_impl\.py'
    unless_error: '\w(Error|Exception): \S|KeyboardInterrupt'
    strength: likely
  - match: 'is not a valid YOLO argument|Please specify (a |an |the )?--\w|(Error|Exception):.*\B--[a-z][\w-]+.? (is required|must be (specified|set|provided|given))|are mutually exclusive.*--\w|--no.python.*(cannot be used together|at the same time)|When using multiple machines, you need to specify the main process'
    unless_error: 'local[-_]rank|deepspeed_config'
    strength: likely
  - match: '\bSystemExit: 2\b|ValueError: Please provide `\w+`|Template \S* ?does not exist|Undefined dataset \S+ in dataset_info'
    strength: possible
  - match: '(Error|error):.*(Unknown|Unexpected|Unsupported|Invalid) (command.line )?(arguments?|options?|flags?)\W{1,4}--\w|error: (Parser key|Validation failed|Configuration check failed)|No action for (destination )?key'
    unless_error: 'local[-_]rank'
    strength: likely
symptoms:
  - the README's command fails with a usage message
  - script does not recognise an option
  - all workers exit with code 2 straight away
  - required argument missing although I passed it
  - 运行脚本提示参数无法识别或缺少必需参数
  - the command from the README is rejected by train.py
  - the script prints its usage and exits
  - an option in the example shell script no longer exists
  - a required option is reported missing although I passed it
  - argparse fails inside Jupyter
  - invalid value for a command-line flag
  - torchrun takes my script's option for its own
  - 按照文档的命令运行，提示参数不存在
  - 启动脚本里的参数解析失败
  - 缺少必需的命令行参数
clues:
  - facts: {exit_code: '2'}
    weight: 1
    why: Argument parsers exit with code 2.
fixes:
  - text: Compare your options with what this version of the script accepts.
    command: python train.py --help
  - text: Put the launcher's options before the script's name, and the script's after it.
    command: torchrun --nproc-per-node=<GPUS> train.py <SCRIPT_OPTIONS>
  - text: Print the command as the shell expands it, to spot empty variables.
    command: bash -x <LAUNCH_SCRIPT>
  - text: >-
      In a notebook, call `parser.parse_args([])`: the kernel's own `-f` option is on the command
      line.
    where: [notebook]
sources:
  - title: torchrun's command line
    url: https://github.com/pytorch/pytorch/blob/v2.13.0/torch/distributed/run.py
examples:
  - |
    usage: train.py [-h] --config CONFIG
    train.py: error: unrecognized arguments: --warmup 500
  - |
    train.py: error: argument --batch-size: expected one argument
  - |
    AssertionError: Please specify a --base_model
lookalikes:
  - |
    train.py: error: unrecognized arguments: --local-rank=0
