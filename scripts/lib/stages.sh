# Runs stages of scripts/stages, each to its end whatever the others did, and adds up their results.
source scripts/lib/tally.sh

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
