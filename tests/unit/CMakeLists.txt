add_executable(gaslab_tests)
gaslab_add_sources(gaslab_tests "${CMAKE_CURRENT_SOURCE_DIR}" APART lab/balance lab/play sim/lua)
target_include_directories(gaslab_tests PRIVATE .)
target_compile_definitions(gaslab_tests PRIVATE GASLAB_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(gaslab_tests PRIVATE gaslab::engine gaslab_internals gaslab_fuzz_targets gaslab_gtest)
target_precompile_headers(gaslab_tests PRIVATE <gmock/gmock.h> <gtest/gtest.h>)
set_target_properties(gaslab_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

add_test(NAME unit COMMAND gaslab_tests)
