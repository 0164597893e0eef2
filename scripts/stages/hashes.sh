# One hash for every case and sample, from g++, Node and Chromium; and `gaslab serve` in that browser.
build_host native gaslab_hashes gaslab_saves
build_npm
need_chromium
check_report 'node --test' node --test --test-reporter=dot --test-reporter-destination=stdout \
  --test-reporter=junit "--test-reporter-destination=$REPORT" tests/hashes/*.test.mjs tests/serve/*.test.mjs
