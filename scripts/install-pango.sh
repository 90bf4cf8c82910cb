#!/bin/sh
# Installs Pango, which lays out Muster's text, unless the Python given can already load it.
set -eu
# As an error, the warning about a missing HarfBuzz subsetter counts as a missing library too.
if "$1" -W error -c 'import weasyprint' >/dev/null 2>&1; then
    exit 0
fi
echo "Pango or its font subsetter is missing, and Muster needs them to write PDFs."
if command -v apt-get >/dev/null; then
    sh "$(dirname "$0")/apt-install.sh" libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
elif command -v brew >/dev/null; then
    echo "Installing with Homebrew: weasyprint, which brings Pango"
    brew install weasyprint
elif ! "$1" -c 'import weasyprint' >/dev/null 2>&1; then
    echo "Install Pango with your system's package manager, then run make again." >&2
    exit 1
fi
