# One hash for every case and sample, from g++, Node and Chromium; and `gaslab serve` in that browser.
build_host native gaslab_hashes gaslab_saves
build_npm
need_chromium
check_node_tests tests/hashes/*.test.mjs tests/serve/*.test.mjs
