#!/usr/bin/env bash
# Every test of behaviour, and the quick linters; or the stages named.
source scripts/lib/common.sh
source scripts/lib/stages.sh

if (($# > 0)); then
  run_named "$@"
else
  need_compiler
  configure debug
  start_in_background unit
  run_stages 'format layers shell cases samples docs setup package hashes lint types web browser'
fi
report
