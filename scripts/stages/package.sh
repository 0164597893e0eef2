# The npm package's typed API, and the command's contract both natively and on WebAssembly.
build_native
build_npm
check_node_tests tests/wasm/*.test.mjs
