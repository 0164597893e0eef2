#!/usr/bin/env bash
# Every test of behaviour, and the quick linters; those and the audit; or the stages named.
source scripts/lib/common.sh
source scripts/lib/stages.sh

if [[ $* == --audit ]]; then
  # `sanitize` runs all that `unit` does, with the same assertions.
  start_analysis
  run_stages "$FIRST_TESTS"
  start_cross_builds
  run_stages "$LAST_TESTS $AUDITS"
elif (($# > 0)); then
  run_named "$@"
else
  need_compiler
  configure debug
  start_in_background unit
  run_stages "$FIRST_TESTS $LAST_TESTS"
fi
report
