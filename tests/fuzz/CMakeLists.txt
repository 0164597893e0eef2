add_library(gaslab_fuzz_targets STATIC)
gaslab_add_sources(gaslab_fuzz_targets "${CMAKE_CURRENT_SOURCE_DIR}" EXCEPT driver)
target_include_directories(gaslab_fuzz_targets PUBLIC .)
target_compile_definitions(gaslab_fuzz_targets PRIVATE GASLAB_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(gaslab_fuzz_targets PUBLIC gaslab::engine PRIVATE gaslab_internals)

# It links only with GASLAB_FUZZ. Otherwise it is here for clang-tidy.
add_executable(gaslab_fuzz EXCLUDE_FROM_ALL)
gaslab_add_sources(gaslab_fuzz "${CMAKE_CURRENT_SOURCE_DIR}/driver")
target_link_libraries(gaslab_fuzz PRIVATE gaslab_fuzz_targets -fsanitize=fuzzer)
# The mutations' own branches would only distract the fuzzer.
target_compile_options(gaslab_fuzz PRIVATE $<$<BOOL:${GASLAB_FUZZ}>:-fno-sanitize=all>)
set_target_properties(gaslab_fuzz PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
