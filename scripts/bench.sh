#!/usr/bin/env bash
# Measures the engine against its yardstick, then how it grows with its input, then the page.
source scripts/lib/common.sh

parts=$(choose benchmark 'engine growth browser' "$@")

bench_engine() {
  build_host native gaslab_cli gaslab_floor gaslab_footprint gaslab_rewind
  build_wasm
  node tests/bench/compare.mjs
}

bench_growth() {
  build_host native gaslab_growth
  need_node
  node tests/bench/growth.mjs
}

bench_browser() {
  build_site
  need_chromium
  npm run --silent --if-present bench:browser
}

for part in $parts; do "bench_$part"; done
