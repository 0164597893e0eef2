#!/usr/bin/env bash
# Builds the targets named, or all but the C# packages, which need an SDK of their own.
source scripts/lib/common.sh

(($# > 0)) || set -- native wasm site npm
targets=$(choose target 'native wasm site npm csharp' "$@")
for target in $targets; do "build_$target"; done
