id: python-module-not-installed
cause: python-module-missing
title: A Python module is not installed in the interpreter that runs the job
summary: If you did install it, it went into another environment than the one that ran the job.
explanation: >-
  `pip`, `python` and the launcher can each belong to a different environment; the paths in the traceback show
  which one ran. The name to install may differ from the module's: cv2 is opencv-python, sklearn is scikit-learn,
  yaml is PyYAML. A missing part of an installed library points to its version, and a name such as _C to an unbuilt
  extension. Libraries also print this text when they probe for optional packages and carry on. Only well-known
  modules get an install command: any other name may be your own or a private one, and a stranger's on PyPI.
general: true
proven: true
signatures:
  - match: '(ModuleNotFound|Import)Error\W+No module named'
    unless: '(?&no-module)((?&compiled-module)|((?&library)|datasets)\.[\w.]+|(?&module-with-own-case))(?&name-ends)'
    strength: decisive
  - match: '(?&no-module)\w'
    unless: 'A matching Triton is not available|Warning.*No module named|Error caught was|Using Python fallback|(?&no-module)((?&compiled-module)|((?&library)|datasets)\.[\w.]+|(?&module-with-own-case))(?&name-ends)'
    strength: likely
  - match: '(ModuleNotFound|Import)Error: No module named'
    strength: possible
  - match: '(ModuleNotFound|Import)Error: (?&no-module)mpi4py'
    strength: likely
  - match: 'PackageNotFoundError: \w|No package metadata was found for|distribution was not found and is required by'
    strength: decisive
  - match: 'requires the .{1,30} library,? but it was not found in your environment|requires the following packages that were not found in your environment|the package \w+ seems to be not installed|the package for FlashAttention\d doesn''t seem to be installed'
    strength: decisive
  - match: '(ModuleNotFound|Import)Error:.*(is not (installed|available)|[Pp]lease install|need to (have \S+ )?install|pip install)'
    strength: likely
  - match: 'requires (tensorboard|wandb|deepspeed|\w+) to be installed|Neither `?tensorboard`? nor `?tensorboardX`? is available|You need to have sentencepiece|Error: \w+ (backend|package|library) is required'
    strength: likely
  - match: '\b(torchrun|deepspeed|accelerate): (command )?not found'
    strength: likely
  - match: 'Using the `Trainer` with `PyTorch` requires `accelerate'
    strength: likely
symptoms:
  - module not found although I installed it with pip
  - a dependency is missing from requirements.txt
  - import error for a package in the conda environment
  - the package is installed but python cannot find it
  - 已经安装了还是提示找不到模块
  - I installed the package but the workers cannot import it
  - import works in my shell but not under sbatch
  - the second node uses another conda environment
  - the notebook's kernel does not see what pip installed
  - Ray workers cannot find my module
  - which package provides this import
  - 已经安装了却提示找不到模块
  - 缺少依赖包，导入失败
  - 多卡启动时用的不是当前环境的 Python
  - the package is in my environment but sudo runs another Python
clues:
  - match: '(?&no-module)mpi4py'
    frame: 'deepspeed'
    weight: -3
    why: DeepSpeed imports mpi4py only when no launcher has set the ranks.
  - match: '(?&no-module)triton'
    also: 'A matching Triton is not available'
    weight: -3
    why: xformers prints this while probing for Triton, and carries on.
  - frame: 'in _is_triton_available\z'
    weight: -3
    why: xFormers catches this import error and goes on.
  - known: [INTENDED_MODULE]
    weight: -3
    why: The name is one slip from a well-known module's.
question: Does the import also fail when you run it by hand, with the job's own interpreter?
checks: [python-module]
values:
  MODULE:
    kind: name
    match:
      - '(?&no-module)([\w.]*\w)'
      - 'requires `(accelerate)'
      - '(?:No package metadata was found for|PackageNotFoundError:) ([\w-]+)$'
      - 'not found in your environment: (\w+)'
      - 'the package (\w+) seems to be not installed'
      - 'requires (\w+) to be installed'
      - '(\w+) (?:backend|package|library) is required'
      - '\b(deepspeed|accelerate): (?:command )?not found'
      - 'pip install \W?trl\[(vllm|peft|deepspeed)\]'  # the extra is what is missing
      - 'pip install (?:-U |--upgrade )?[''\"`]?([\w-]+)'
      - 'Neither `?(tensorboard)'
      - 'need to have (sentencepiece)'
      - 'The ''(\w+)\S*'' distribution was not found'
  TOP_MODULE: {kind: name, of: MODULE, match: '^(\w+)'}
  ENVIRONMENT: {kind: path, where: stack, match: '^(/\S+?)/lib(?:64)?/python[\d.]+/site-packages/'}
findings:
  - when: {match: 'No module named ''\w+\.[\w.]+'''}
    except: {match: '(?&no-module)(google|ruamel|azure|nvidia|megatron|opentelemetry|orbax)\.'}
    text: '`<TOP_MODULE>` was found, but the copy that Python uses has no `<MODULE>`.'
  - when: {frame: '(?&called-by-a-library)'}
    text: <CALLING_PACKAGE> needs `<MODULE>`, which the environment <ENVIRONMENT> lacks.
  - when: [{match: '(?&no-module)'}, {known: [PACKAGE]}]
    text: The environment <ENVIRONMENT> has no `<MODULE>`.
  - when: [{match: '(?&no-module)'}, {known: [PACKAGE]}]
    text: The job's Python has no `<MODULE>`.
fixes:
  - text: >-
      Install the missing package with the interpreter that runs the job. Take its name from the project's
      requirements or README.
    variants:
      - when: {match: '(?&no-module)(flash_attn|apex|transformer_engine|mamba_ssm|flashinfer|cupy)(?&name-ends)', facts: {os: macos}}
        text: '`<MODULE>` needs CUDA, which a Mac lacks. Turn off the option that imports it, or run on a machine with an NVIDIA GPU.'
      - when: {match: '\btorchrun: (command )?not found'}
        text: >-
          `torchrun` comes with torch. Activate the environment in the job itself, or start it through that
          environment's Python.
        command: python -m torch.distributed.run
      - when: [{match: '(?&no-module)(torch)(?&name-ends)'}, {match: 'requires the PyTorch library'}]
        text: >-
          Activate the environment that has torch before the job's command. If none has it, take the install
          command for your GPU from pytorch.org/get-started. This shows which Python runs.
        command: python -c 'import sys; print(sys.executable)'
      - when: [{match: '(?&no-module)(torchvision)(?&name-ends)'}, {match: 'requires the Torchvision library'}]
        text: >-
          Install the release that belongs to your torch; a plain install would replace torch. If torch came from
          PyTorch's own index, add the same `--index-url`.
        command: python -m pip install torchvision $(python -m pip list --format=freeze | grep ^torch==)
        cost: Your torch is kept, so pip may choose an older release.
      - when: {match: '(?&no-module)(torchaudio)(?&name-ends)'}
        text: >-
          Install the release that belongs to your torch; a plain install would replace torch. If torch came from
          PyTorch's own index, add the same `--index-url`.
        # 2.11.0 names no torch in its requirements, so pip would take it for every older torch too.
        command: python -m pip install 'torchaudio!=2.11.0' $(python -m pip list --format=freeze | grep ^torch==)
        cost: Your torch is kept, so pip may choose an older release.
      - when: {match: '(?&no-module)(torchtext)(?&name-ends)'}
        text: >-
          torchtext ended with 0.18, for torch 2.3. With that torch or an older one, this installs its match. With a
          newer one, make an environment with torch 2.3, or drop torchtext.
        command: python -m pip install torchtext $(python -m pip list --format=freeze | grep ^torch==)
        cost: Your torch is kept, so pip may choose an older release.
      - when: {match: '(?&no-module)(xformers)(?&name-ends)'}
        text: >-
          Install the release that belongs to your torch; a plain install would replace torch. If torch came from
          PyTorch's own index, add the same `--index-url`.
        command: python -m pip install xformers $(python -m pip list --format=freeze | grep ^torch==)
        cost: Your torch is kept, so pip may choose an older release.
      - when:
          - match: '(?&no-module)(flash_attn)(?&name-ends)'
          - match: 'flash_attn seems to be not installed|the package for FlashAttention|found for flash.attn|environment: flash_attn'
        text: >-
          Install flash-attn against your torch. With a transformers model, `attn_implementation="sdpa"` avoids the
          need.
        command: MAX_JOBS=4 python -m pip install flash-attn --no-build-isolation
        cost: It compiles with nvcc unless a prebuilt binary fits, which can take an hour.
      - when: {match: '(?&no-module)(apex)(?&name-ends)', source: '\bamp\b'}
        text: >-
          Replace `apex.amp` with `torch.autocast` and `GradScaler`: NVIDIA removed it from Apex in 2025. The
          `apex` on PyPI is somebody else's.
        command: 'with torch.autocast("cuda"):'
        cost: A small code change, and slightly different numerics.
      - when: {match: '(?&no-module)(apex)(?&name-ends)'}
        text: Build NVIDIA's Apex from its repository. The `apex` on PyPI is somebody else's.
        command: git clone https://github.com/NVIDIA/apex && APEX_CPP_EXT=1 APEX_CUDA_EXT=1 python -m pip install -v --no-build-isolation ./apex
        cost: Needs an nvcc of torch's CUDA version, and a long build.
      - when: {match: '(?&no-module)(clip)(?&name-ends)'}
        text: Install OpenAI's CLIP from its repository. The `clip` on PyPI is a clipboard tool.
        command: python -m pip install git+https://github.com/openai/CLIP.git $(python -m pip list --format=freeze | grep ^torch==)
        cost: Your torch is kept, so pip may choose an older release.
      - when: {match: '(?&no-module)(detectron2)(?&name-ends)'}
        text: Build Detectron2 from its repository, against your torch.
        command: python -m pip install --no-build-isolation git+https://github.com/facebookresearch/detectron2.git
        cost: Needs a C++ compiler and nvcc.
      - when: {match: '(?&no-module)(mmcv)(?&name-ends)'}
        text: >-
          Install the mmcv that the project names with `mim install`, which picks the build for your torch:
          `mmcv-full` for version 1, `mmcv` for version 2.
      - when: {match: '(?&no-module)megatron(\.(training|legacy|model|data|arguments)[\w.]*)?(?&name-ends)'}
        text: >-
          Put the root of your Megatron-LM checkout on the path; run this there. The `megatron` on PyPI is somebody
          else's.
        command: export PYTHONPATH=$PWD:$PYTHONPATH
      - when: {match: '(?&no-module)(torch_(scatter|sparse|cluster|spline_conv)|pyg_lib)(?&name-ends)'}
        text: Install `<MODULE>` from PyG's wheels for exactly your torch and CUDA version, which this prints.
        command: python -c "import torch; print(torch.__version__, torch.version.cuda)"
      - when: {match: '(?&no-module)(vllm|sglang|unsloth|tensorrt_llm)(?&name-ends)'}
        text: >-
          Activate the environment that has `<MODULE>`, or install it in a new one: it needs particular torch
          releases, and would replace yours.
      - when: {match: '(?&no-module)(triton)(?&name-ends)'}
        text: Install the Triton release that your torch pins, which this prints. On Windows the package is triton-windows.
        command: python -c "import importlib.metadata as m; print([r for r in m.requires('torch') if 'triton' in r])"
      - when:
          match: '(?&no-module)(flash_attn_interface|flashinfer|transformer_engine|mamba_ssm|causal_conv1d|torchcodec|torch_xla|torch_npu|dgl|cupy|spconv|paddle|mxnet|horovod|jaxlib|natten|tensorrt)(?&name-ends)'
        text: >-
          Follow the install page of `<MODULE>`: it has one build for each framework and CUDA version, and a plain
          install may give the wrong one.
      - when:
          match: '(?&no-module)(pytorch3d|segment_anything|sam2|groundingdino|MinkowskiEngine|nvdiffrast|tinycudann|diff_gaussian_rasterization|simple_knn|taming|fairseq|deep_ep|caffe|isaacgym|d4rl|mujoco_py)(?&name-ends)'
        text: >-
          Install `<MODULE>` from its authors' repository, at the version that your project names. What PyPI has
          under that name may be outdated or somebody else's.
      - when: {match: '(?&no-module)(google)(?&name-ends)'}
        text: >-
          Install protobuf, which is what ML libraries import from `google`. Other parts, such as `google.cloud`,
          are packages of their own.
        command: python -m pip install protobuf
      - when: {match: '(?&no-module)(jax)(?&name-ends)'}
        text: Install JAX with its GPU support. With a driver for CUDA 13, `cuda13` also works.
        command: python -m pip install 'jax[cuda12]'
        cost: Its CUDA libraries can clash with torch's in one environment.
      - when: {match: 'No module named ''\w+\.[\w.]+'''}
        except: {match: '(?&no-module)(google|ruamel|azure|nvidia|megatron|opentelemetry|orbax)\.'}
        text: >-
          See which copy of `<TOP_MODULE>` is used. It is another version than the code expects, or a folder of
          that name hides the right one.
        command: python -c "import <TOP_MODULE>; print(<TOP_MODULE>.__path__)"
      - when: {match: 'requires the SentencePiece library'}
        text: Install SentencePiece with the interpreter that runs the job.
        command: python -m pip install sentencepiece
      - when: {match: 'requires `accelerate'}
        text: Install a current accelerate with the interpreter that runs the job.
        command: python -m pip install -U accelerate $(python -m pip list --format=freeze | grep ^torch==)
        cost: Your torch is kept, so pip may choose an older release.
      - when: {match: '(?&brings-torch)', facts: {os: windows}}
        text: >-
          Install <PACKAGE> with the job's interpreter, in PowerShell. The last argument keeps pip from replacing
          your torch.
        command: python -m pip install <PACKAGE> $(python -m pip list --format=freeze | findstr /b torch==)
        cost: Your torch is kept, so pip may choose an older release.
      - when: {match: '(?&brings-torch)'}
        text: Install <PACKAGE> with the job's interpreter. The last argument keeps pip from replacing your torch.
        command: python -m pip install <PACKAGE> $(python -m pip list --format=freeze | grep ^torch==)
        cost: Your torch is kept, so pip may choose an older release.
      - text: Activate the job's environment, and install <PACKAGE> there.
        command: python -m pip install <PACKAGE>
      - when: {frame: '(?&called-by-a-library)', match: '(?&no-module)'}
        text: >-
          <CALLING_PACKAGE> imports `<MODULE>`. List the dependencies that are missing; if none is, its install
          page names the optional ones.
        command: python -m pip check
      - when: {match: '(?&no-module)'}
        text: >-
          If `<MODULE>` is part of your project, run this in the folder that holds it. If not, install the
          project's requirements: a package of that name on PyPI may be a stranger's.
        command: export PYTHONPATH=$PWD:$PYTHONPATH
  - text: If it is installed, check in the job itself that these belong to one environment.
    command: command -v python pip torchrun
    except: {facts: {os: windows}}
  - text: If it is installed, check that these belong to one environment.
    command: where.exe python pip
    when: {facts: {os: windows}}
  - text: In a notebook, install with `%pip`, which uses the kernel's own Python, and restart the kernel.
    when: {facts: {notebook: .+}}
  - text: Activate the environment inside the job script, on storage that every node sees.
    where: [slurm]
    when: {facts: {scheduler: slurm}}
sources:
  - title: The launcher runs another interpreter than the environment's
    url: https://github.com/pytorch/pytorch/issues/92132
  - title: Transformers' messages for missing packages
    url: https://github.com/huggingface/transformers/blob/main/src/transformers/utils/import_utils.py
  - title: Installing Apex
    url: https://github.com/NVIDIA/apex/blob/master/README.md
examples:
  - |
    ModuleNotFoundError: No module named 'einops'
  - |
    ImportError: LlamaTokenizer requires the SentencePiece library but it was not found in your environment.
lookalikes:
  - |
    ModuleNotFoundError: No module named 'torch._six'
  - |
    ModuleNotFoundError: No module named 'mmcv._ext'
replies:
  - to: 'ModuleNotFoundError: No module named ''cv2'''
    leads: [pip install opencv-python]
  - to: 'ModuleNotFoundError: No module named ''timm'''
    leads: [pip install timm, grep ^torch==]
  - to: 'ModuleNotFoundError: No module named ''acme_loader'''
    leads: [PYTHONPATH]
    never: [pip install]
  - to: 'ModuleNotFoundError: No module named ''apex'''
    leads: [NVIDIA/apex]
    never: [install apex]
  - to: 'ModuleNotFoundError: No module named ''torch'''
    leads: [pytorch.org]
    never: [pip install]
  - to: |
      Traceback (most recent call last):
        File "/srv/deepspeed/run.py", line 12, in <module>
      ModuleNotFoundError: No module named 'deepspeed'
    leads: [pip install deepspeed]
    never: [PYTHONPATH]
  - to: 'ImportError: DeepSpeed is not installed. Please install it with `pip install acme-speed`'
    leads: [requirements]
    never: [acme-speed]
  - to: |
      Traceback (most recent call last):
        File "/Users/a/train.py", line 1, in <module>
      ModuleNotFoundError: No module named 'flash_attn'
    leads: [a Mac lacks]
