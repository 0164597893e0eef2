# What ./dev does on machines unlike this one, and a link that needs no TypeScript.
build_wasm
need_node_modules
check_node_tests tests/setup/*.test.mjs
