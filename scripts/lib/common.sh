# Sourced first by every script, from the repository's root. Written for bash 3.2, which is what macOS has.
set -euo pipefail

TOOLS=$PWD/.tools

say() { printf '==> %s\n' "$*" >&2; }

die() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

has() { command -v "$1" >/dev/null; }

# A Mac without the Command Line Tools has a git, a python3 and a c++, which only offer to install those.
runs() { "$1" --version >/dev/null 2>&1; }

# Prints the arguments, or all of the words in CHOICES if there are none. Any other word is a wrong call.
# Usage: choose NOUN CHOICES ARGUMENT...
choose() {
  local noun=$1 choices=$2 argument
  for argument in "${@:3}"; do
    [[ $argument != *' '* && " $choices " == *" $argument "* ]] && continue
    printf "error: there is no %s '%s'. Choose from: %s\n" "$noun" "$argument" "$choices" >&2
    exit 2
  done
  if (($# > 2)); then echo "${*:3}"; else echo "$choices"; fi
}

# Our C and C++, one path a line. The yardstick stays exactly as it was when ratios were first stated against it.
cpp_files() { find engine examples wasm tests \( -name '*.c' -o -name '*.cpp' -o -name '*.h' \) ! -path tests/bench/floor.cpp | sort; }

# shellcheck source=scripts/lib/install.sh
source scripts/lib/install.sh
# shellcheck source=scripts/lib/tools.sh
source scripts/lib/tools.sh
# shellcheck source=scripts/lib/targets.sh
source scripts/lib/targets.sh
# shellcheck source=scripts/lib/csharp.sh
source scripts/lib/csharp.sh
