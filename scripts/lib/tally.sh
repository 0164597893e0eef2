# How a test stage reports. It appends lines of `PASSED FAILED` to the file $TALLY, which scripts/lib/stages.sh adds up.

record() { echo "$1 $2" >>"$TALLY"; }

fail() {
  printf 'FAILED: %s\n' "$*"
  record 0 1
}

# Counts a command as one test. Usage: check LABEL COMMAND...
check() {
  if "${@:2}"; then record 1 0; else fail "$1"; fi
}

# Records a runner's own totals. One that ran nothing, or that failed without counting a failure (a crash, a leak),
# adds a failure of its own. Usage: record_run LABEL STATUS PASSED FAILED
record_run() {
  record "$3" "$4"
  if (($4 > 0)); then
    printf 'FAILED: %s\n' "$1"
  elif (($2 != 0)); then
    fail "$1 exited with status $2"
  elif (($3 == 0)); then
    fail "$1 ran no test"
  fi
}

# Counts the tests of a runner that writes a JUnit report to $REPORT. A skipped test counts as failed.
# Usage: check_report LABEL COMMAND...
check_report() {
  local status=0 totals
  : >"$REPORT"
  "${@:2}" || status=$?
  totals=$(awk -v RS='<' '
    /^!\[CDATA\[/ { quoted = 1 }
    quoted { quoted = !/\]\]>/; next }
    /^testcase[ >]/ { ++total; counted = 0 }
    /^(failure|error|skipped)[ \/>]/ || /^testcase .*status="notrun"/ { if (!counted++) ++failed }
    END { print total - failed, failed + 0 }' "$REPORT")
  record_run "$1" "$status" "${totals% *}" "${totals#* }"
}

# Left to itself, Node's runner keeps one core free. Usage: check_node_tests FILE...
check_node_tests() {
  check_report 'node --test' node --test "--test-concurrency=$(cores)" --test-reporter=spec \
    --test-reporter-destination=stdout --test-reporter=junit "--test-reporter-destination=$REPORT" "$@"
}

# Counts the scenarios of `gaslab test`, whose output shows only if one fails. Usage: check_scenarios LABEL COMMAND...
check_scenarios() {
  local status=0 output passed=0 failed=0
  output=$("${@:2}" 2>&1) || status=$?
  if [[ ${output##*$'\n'} =~ ^([0-9]+)\ passed,\ ([0-9]+)\ failed$ ]]; then
    passed=${BASH_REMATCH[1]} failed=${BASH_REMATCH[2]}
  fi
  if ((status != 0 || failed > 0)); then printf '%s\n' "$output"; fi
  printf '%s: %d of %d scenarios pass\n' "$1" "$passed" $((passed + failed))
  record_run "$1" "$status" "$passed" "$failed"
}

# Whether a project loads with neither an error nor a warning. Usage: loads_cleanly PATH
loads_cleanly() {
  local diagnostics
  diagnostics=$(build/native/gaslab check "$1" 2>&1 >/dev/null) && [[ -z $diagnostics ]] && return
  printf '%s\n' "$diagnostics"
  return 1
}
