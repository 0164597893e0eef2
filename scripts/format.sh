#!/usr/bin/env bash
# Rewrites files as the format and lint stages want them.
source scripts/lib/common.sh

languages=$(choose language 'cpp web' "$@")

format_cpp() {
  local clang_format
  clang_format=$(need_llvm_tool clang-format)
  cpp_files | xargs "$clang_format" -i
}

format_web() {
  need_node_modules
  node scripts/declare-records.mjs engine >wasm/src/records.ts
  node scripts/declare-records.mjs host >wasm/src/host/records.ts
  node scripts/csharp/generate.mjs csharp/Runtime/Generated
  npm run --silent format
}

for language in $languages; do "format_$language"; done
