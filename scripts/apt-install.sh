#!/bin/sh
# Installs Debian packages, saying so first.
set -eu
[ "$(id -u)" -eq 0 ] && as_root="" || as_root="sudo"
echo "Installing with apt: $*"
$as_root apt-get update -qq
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
