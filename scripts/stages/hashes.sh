# One hash for every case and sample, from g++, Node and Chromium; and `gaslab serve` in that browser.
once build_hashes
build_npm
need_chromium
check_node_tests tests/hashes/*.test.mjs tests/serve/*.test.mjs
