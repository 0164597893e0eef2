#!/usr/bin/env bash
# Runs libFuzzer on each target, as many at once as there are cores. Its corpus and findings stay in build/fuzz/work.
source scripts/lib/common.sh

targets=$(choose target 'loader expression run log save' "$@")
export FUZZ_SECONDS=${FUZZ_SECONDS:-600} WORK=build/fuzz/work

fuzz_target() {
  local status=0
  mkdir -p "$WORK/$1"/{corpus,findings}
  GASLAB_FUZZ_TARGET=$1 build/fuzz/gaslab_fuzz "-max_total_time=$FUZZ_SECONDS" -max_len=6000 -len_control=0 -timeout=30 \
    "-dict=$WORK/words.dict" "-artifact_prefix=$WORK/$1/findings/" \
    "$WORK/$1"/{corpus,seeds} "tests/fuzz/inputs/$1" >"$WORK/$1/log" 2>&1 || status=1
  if ((status == 0)); then echo "$1: clean. $(tail -n 1 "$WORK/$1/log")"; else echo "$1: a finding; see $WORK/$1/log"; fi
  return $status
}

build_fuzzer
need_node_modules
node tests/fuzz/seeds.mjs "$WORK"
say "Fuzzing each target for $FUZZ_SECONDS s"
export -f fuzz_target
# shellcheck disable=SC2016 # the inner shell expands it
tr ' ' '\n' <<<"$targets" | xargs -n 1 -P "$(cores)" bash -c 'fuzz_target "$0"'
