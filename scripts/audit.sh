#!/usr/bin/env bash
# The slow checks: sanitizers, clang-tidy, outside consumers, and other platforms and browsers; or the stages named.
source scripts/lib/common.sh
source scripts/lib/stages.sh

if (($# > 0)); then
  run_named "$@"
else
  start_analysis
  start_cross_builds
  run_stages "$AUDITS"
fi
report
