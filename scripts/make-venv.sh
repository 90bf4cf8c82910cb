#!/bin/sh
# Creates .venv with the Python given as the first argument.
set -eu
if ! "$1" -c 'import sys; sys.exit(sys.version_info < (3, 11))'; then
    echo "Muster needs Python 3.11 or later. Name one with: make PYTHON=python3.12" >&2
    exit 1
fi
# Debian and Ubuntu ship Python without the part that puts pip in a new environment.
if ! "$1" -c 'import ensurepip' 2>/dev/null && command -v apt-get >/dev/null; then
    sh "$(dirname "$0")/apt-install.sh" python3-venv
fi
echo "Creating the virtual environment in .venv"
"$1" -m venv .venv
