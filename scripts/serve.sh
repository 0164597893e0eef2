#!/usr/bin/env bash
# Serves the sandbox from its sources. Arguments go to Vite: ./dev serve --port 8080
source scripts/lib/common.sh

build_wasm gaslab_module gaslab_page
need_node_modules
exec npm run --silent serve -- "$@"
