# Runs stages of scripts/stages, each to its end whatever the others did, and adds up their results.
source scripts/lib/tally.sh

# In the foreground: those of ./dev test that compile, its others, and those of ./dev audit.
export FIRST_TESTS='format layers shell msvc cases samples docs setup package hashes'
export LAST_TESTS='lint types web browser'
export AUDITS='consumers languages others bindings'

RESULTS=$(mktemp -d)
export RESULTS
trap 'rm -rf "$RESULTS"' EXIT

total() { awk '{ passed += $1; failed += $2 } END { printf "%d passed, %d failed\n", passed, failed }' "$@"; }

run_stage() {
  local start=$SECONDS
  local -x TALLY=$RESULTS/$1.tally REPORT=$RESULTS/$1.xml
  say "Stage $1"
  : >"$TALLY"
  bash -c 'source scripts/lib/common.sh; source scripts/lib/tally.sh; source "$0"' "scripts/stages/$1.sh" ||
    fail "stage $1 stopped early"
  [[ -s $TALLY ]] || fail "stage $1 checked nothing"
  printf '%-9s %4d s   %s\n' "$1" $((SECONDS - start)) "$(total "$TALLY")" >>"$RESULTS/summary"
}

# Usage: run_stages STAGES
run_stages() { for stage in $1; do run_stage "$stage"; done; }

# Installs, links and browsers leave a core idle much of the time, which these stages fill at low priority. They must
# install nothing, and build nothing that a stage in the foreground does.
# Usage: start_in_background STAGES
start_in_background() {
  {
    renice -n 19 -p "$(exec sh -c 'echo $PPID')" >/dev/null
    run_stages "$1"
  } >"$(mktemp "$RESULTS/log.XXXXXX")" 2>&1 &
}

# The slow stages that need nothing from the others.
start_analysis() {
  need_compiler
  need_llvm_tool clang-tidy >/dev/null
  configure sanitize
  configure tidy
  start_in_background 'sanitize tidy'
}

# The builds for other platforms. What they install and compare themselves with is made ready here, in the foreground;
# if that fails, they say so themselves, and the other stages still run.
start_cross_builds() {
  local stages=fetched
  if can_cross; then
    stages='fetched windows'
    bash -c 'source scripts/lib/common.sh; need_arm64_tools; need_windows_tools' || true
  fi
  bash -c 'source scripts/lib/common.sh; need_git; once build_hashes' || true
  start_in_background "$stages"
}

# Waits for the background, and fails if anything did.
report() {
  local outcome
  wait
  find "$RESULTS" -name 'log.*' -exec cat {} +
  echo
  cat "$RESULTS/summary"
  outcome=$(total "$RESULTS"/*.tally)
  echo "$outcome"
  [[ $outcome == *', 0 failed' ]]
}

# Usage: run_named STAGE... Either command takes any stage.
run_named() {
  local all stages
  all=$(find scripts/stages -name '*.sh' | sed 's|.*/||; s|\.sh$||' | sort | xargs)
  stages=$(choose stage "$all" "$@")
  run_stages "$stages"
}
