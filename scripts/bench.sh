#!/usr/bin/env bash
# Measures the engine against its yardstick, how it grows with its input, a reload, live play, and the page. A miss fails it.
source scripts/lib/common.sh

# Each part has a shell of its own, in which an error ends that part alone.
parts=$(choose benchmark 'engine growth reload play browser' "$@")
if [[ $parts == *' '* ]]; then
  status=0
  for part in $parts; do "$0" "$part" || status=1; done
  exit $status
fi

case $parts in
  engine)
    build_host native gaslab_cli gaslab_endurance gaslab_floor gaslab_footprint gaslab_rewind gaslab_saving
    build_wasm
    need_valgrind
    node tests/bench/compare.mjs
    ;;
  growth)
    build_host native gaslab_cli gaslab_growth
    need_node
    node tests/bench/growth.mjs
    ;;
  reload)
    build_npm
    node --experimental-strip-types --no-warnings tests/bench/reload.mjs
    ;;
  play)
    build_npm
    node tests/bench/play.mjs
    ;;
  browser)
    build_site
    need_chromium
    npm run --silent bench:browser
    ;;
esac
