#!/usr/bin/env bash
# Runs the stages in scripts/stages, each to its end whatever the others did, and adds up their results.
source scripts/lib/common.sh
source scripts/lib/tally.sh

# The quick ones first.
stages=$(choose stage 'format layers shell unit cases samples docs setup package hashes consumers lint types web browser others bindings tidy' "$@")
# These need no build that another stage does.
INDEPENDENT=' unit tidy '

results=$(mktemp -d)
trap 'rm -rf "$results"' EXIT

total() { awk '{ passed += $1; failed += $2 } END { printf "%d passed, %d failed\n", passed, failed }' "$@"; }

run_stage() {
  local start=$SECONDS
  local -x TALLY=$results/$1.tally REPORT=$results/$1.xml
  say "Stage $1"
  : >"$TALLY"
  bash -c 'source scripts/lib/common.sh; source scripts/lib/tally.sh; source "$0"' "scripts/stages/$1.sh" ||
    fail "stage $1 stopped early"
  [[ -s $TALLY ]] || fail "stage $1 checked nothing"
  printf '%-8s %4d s   %s\n' "$1" $((SECONDS - start)) "$(total "$TALLY")" >>"$results/summary"
}

# Installs, links and the browser leave a core idle much of the time, so a whole run fills it with those two stages.
run_independent_stages() {
  renice -n 19 -p "$(exec sh -c 'echo $PPID')" >/dev/null
  for stage in $INDEPENDENT; do run_stage "$stage"; done
}

if (($# == 0)); then
  # Installers and downloads cannot run side by side.
  need_compiler
  need_llvm_tool clang-tidy >/dev/null
  configure sanitize
  configure tidy
  run_independent_stages >"$results/independent.log" 2>&1 &
  for stage in $stages; do [[ $INDEPENDENT == *" $stage "* ]] || run_stage "$stage"; done
  wait $!
  cat "$results/independent.log"
else
  for stage in $stages; do run_stage "$stage"; done
fi

echo
cat "$results/summary"
outcome=$(total "$results"/*.tally)
echo "$outcome"
[[ $outcome == *', 0 failed' ]]
