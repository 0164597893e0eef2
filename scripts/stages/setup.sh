# What ./dev does on machines unlike this one, and a link that needs no TypeScript.
build_wasm
need_node_modules
check_report 'node --test' node --test --test-reporter=spec --test-reporter-destination=stdout \
  --test-reporter=junit "--test-reporter-destination=$REPORT" tests/setup/*.test.mjs
