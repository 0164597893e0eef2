# MSVC is never run. Instead, our sources and CMake's flags for it are searched for what it is known to lack.
need_node
need_compiler
need_cmake
check_node_tests tests/platforms/*.test.mjs
