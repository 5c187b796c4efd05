# shellcheck shell=bash
# What the scripts here share. They all work from the project's root.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# shellcheck disable=SC2034 # The scripts that source this file read it.
icon_sizes=(16 24 32 48 64 128 256 512)

say() {
  printf '%s\n' "$*" >&2
}

fail() {
  say "$@"
  exit 1
}

# Prints the packages in the given groups, one to a line.
packages_in() {
  awk -v groups=" $* " 'NF && index(groups, " " $1 " ") { for (i = 2; i <= NF; i++) if (!seen[$i]++) print $i }' \
    .ci/packages
}
