#!/usr/bin/env bash
# The slow checks: sanitizers, clang-tidy, outside consumers and other browsers; or the stages named.
source scripts/lib/common.sh
source scripts/lib/stages.sh

if (($# > 0)); then
  run_named "$@"
else
  need_compiler
  need_llvm_tool clang-tidy >/dev/null
  configure sanitize
  configure tidy
  start_in_background 'sanitize tidy'
  run_stages 'consumers others bindings'
fi
report
