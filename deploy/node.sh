#!/bin/sh
# Builds dist/firstfault.pyz: one file for a Linux node, which needs nothing there but Python.
#   --python 3.12   the node's Python; by default, that of the one which builds
#   --cpu aarch64   the node's CPU, x86_64 or aarch64; by default, this machine's
#   --output FILE   another place for the file
set -eu
root=$(cd "$(dirname "$0")/.." && pwd)

usage() { echo "usage: sh deploy/node.sh [--python 3.N] [--cpu x86_64|aarch64] [--output FILE]" >&2 && exit 2; }
version='' cpu=$(uname -m | sed s/arm64/aarch64/) output=$root/dist/firstfault.pyz
while [ $# -gt 0 ]; do
    [ $# -gt 1 ] || usage
    case $1 in
    --python) version=$2 ;;
    --cpu) cpu=$2 ;;
    --output) output=$2 ;;
    *) usage ;;
    esac
    shift 2
done

unset PYTHONPATH PYTHONHOME PIP_USER PIP_TARGET PIP_PREFIX FIRSTFAULT_CASES
builder=${PYTHON:-python3}
"$builder" -c 'import sys; sys.exit(sys.version_info < (3, 11))' ||
    { echo "firstfault needs Python 3.11 or newer; name one in PYTHON." >&2 && exit 1; }
: "${version:=$("$builder" -c 'import sys; print("%d.%d" % sys.version_info[:2])')}"
case $version in 3.1[1-9]) ;; *) echo "--python takes 3.11 or newer, such as 3.12." >&2 && exit 2 ;; esac
case $cpu in x86_64 | aarch64) ;; *) usage ;; esac

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'exit 130' INT TERM
python=$work/venv/bin/python packages=$work/app/packages
"$builder" -m venv "$work/venv"
install() { "$python" -m pip install --quiet --disable-pip-version-check --no-compile "$@"; }
install_dependencies() {
    install --constraint "$root/requirements.lock" --requirement "$root/deploy/node-dependencies.txt" "$@"
}

# Wheels for glibc 2.28 and older, whatever this machine has. node_main.py checks the node for it.
set -- --platform "manylinux2014_$cpu"
for glibc in 28 27 26 24 17 5; do set -- "$@" --platform "manylinux_2_${glibc}_$cpu"; done
install_dependencies --target "$packages" --python-version "$version" --only-binary :all: "$@"
install --target "$work/own" --no-deps "$root"
rm -r "${work:?}/own/bin" && cp -R "$work/own/." "$packages"
rm -f "$packages"/firstfault-*.dist-info/direct_url.json # it names the folder of this clone

# Check the cases here, so that no node has to.
install_dependencies
(cd "$work/own" && FIRSTFAULT_CACHE_DIR=$work/cache "$python" -c 'import kb.load; kb.load.built_in_cases()')
mkdir "$packages/kb/cached"
for kind in cases data; do cp "$work/cache/$kind"-*.json "$packages/kb/cached/$kind.json"; done

cp "$root/deploy/node_main.py" "$work/app/__main__.py"
echo "$version $cpu $(date -u +%Y%m%dT%H%M%S)-$$" >"$work/app/BUILD"
mkdir -p "$(dirname "$output")"
"$python" -m zipapp "$work/app" --compress --python '/usr/bin/env python3' --output "$work/firstfault.pyz"
chmod 755 "$work/firstfault.pyz" && mv "$work/firstfault.pyz" "$output"
echo "Built $output for Python $version on $cpu: $(($(wc -c <"$output") / 1000000)) MB."
