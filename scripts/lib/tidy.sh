# What the stages that run clang-tidy share.
clang_tidy=$(need_llvm_tool clang-tidy)

# Our unity files in a build, from its compile commands: its folder may hold stale ones too.
# Usage: unity_files PRESET TARGET, of which a beginning will do
unity_files() { sed -n 's|^ *"file": "\(.*/Unity/unity_'"$2"'.*\)",\{0,1\}$|\1|p' "build/$1/compile_commands.json"; }

# Each file's findings are printed in one piece, as several run at once.
lint_file() {
  local output
  if output=$("$clang_tidy" --quiet "$@" 2>&1); then
    record 1 0
  else
    printf '%s\n' "$output"
    fail "clang-tidy ${1##*/}"
  fi
}
