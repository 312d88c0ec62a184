#!/bin/sh
# Sets firstfault up in .venv, from the lock file, and diagnoses a bundled example.
# It installs nothing anywhere else, so an active training environment stays as it is.
#   --no-dev      leave out the test tools
#   --no-example  install only: no model download, no index, no example
#   --light       only what the GitHub Action needs with FIRSTFAULT_MODEL=none
#   --ocr         with --light: also what reads screenshots
set -eu
cd "$(dirname "$0")/.."

target='.[dev]' example=yes light=no ocr=no
for option in "$@"; do
    case $option in
    --no-dev) target=. ;;
    --no-example) example=no ;;
    --light) light=yes ;;
    --ocr) ocr=yes ;;
    *) echo "usage: sh deploy/setup.sh [--no-dev] [--no-example] [--light [--ocr]]" >&2 && exit 2 ;;
    esac
done

unset PYTHONPATH PYTHONHOME PIP_USER PIP_TARGET PIP_PREFIX
if [ ! -x .venv/bin/python ]; then
    for python in ${PYTHON:-python3 python3.11 python3.12 python3.13} ''; do
        [ -n "$python" ] || { echo "firstfault needs Python 3.11 or newer; name one in PYTHON." >&2 && exit 1; }
        "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && break
    done
    "$python" -m venv .venv
fi

install() { .venv/bin/python -m pip install --quiet --disable-pip-version-check "$@"; }

# uv knows where PyTorch publishes its CPU builds.
cpu_build_from_pytorch() {
    install uv &&
        .venv/bin/uv pip install --quiet --no-cache --python .venv/bin/python \
            --no-deps --torch-backend cpu "$1"
}

if [ "$light" = yes ]; then
    .venv/bin/python - >.venv/light.txt <<'PYTHON'
import re, tomllib

left_out = open("deploy/not-in-light-install.txt").read().splitlines()
for needed in tomllib.load(open("pyproject.toml", "rb"))["project"]["dependencies"]:
    if re.match(r"[\w.-]+", needed)[0] not in left_out:
        print(needed)
PYTHON
    [ "$ocr" = no ] || printf '%s\n' onnxruntime pillow rapidocr >>.venv/light.txt
    install --no-compile --constraint requirements.lock --requirement .venv/light.txt
    install --no-deps --editable .
    exit 0
fi

echo "Installing into .venv; the first time takes a few minutes." >&2
# The default build of torch for Linux brings gigabytes of CUDA libraries that firstfault never uses.
torch=$(grep '^torch==' requirements.lock)
if [ "$(uname -s)" = Linux ]; then
    install --no-deps "$torch+cpu" 2>/dev/null || cpu_build_from_pytorch "$torch" ||
        echo "The CPU build of torch is out of reach; taking the default build." >&2
fi
install --constraint requirements.lock --editable "$target"

[ "$example" = yes ] || exit 0
echo "Fetching the embedding model and indexing the cases." >&2
.venv/bin/firstfault kb index >&2 || true # without the model, firstfault still answers
echo >&2
.venv/bin/firstfault diagnose bot/examples/shm-too-small.log
