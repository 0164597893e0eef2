# clang-tidy, on one unity file for each folder of our C++.
source scripts/lib/tidy.sh

build_host tidy
export -f lint_file record fail
export clang_tidy
# shellcheck disable=SC2016 # the inner shell expands it
unity_files tidy gaslab | tr '\n' '\0' | xargs -0 -n 1 -P "$(cores)" bash -c 'lint_file "$0" -p build/tidy'
