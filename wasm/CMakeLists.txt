add_library(gaslab_bindings OBJECT)
gaslab_add_sources(gaslab_bindings "${CMAKE_CURRENT_SOURCE_DIR}" EXCEPT host)
target_link_libraries(gaslab_bindings PUBLIC gaslab::engine embind)
target_link_options(gaslab_bindings INTERFACE -sMODULARIZE -sEXPORT_ES6 -sFILESYSTEM=0)

add_subdirectory(host)
# scripts/embed-module.mjs hands this glue its bytes, in Node too, so it needs nothing that a bundler could trip over.
target_link_options(gaslab_package_module PRIVATE -sENVIRONMENT=web,worker -sUSE_ES6_IMPORT_META=0)

add_executable(gaslab_module)
target_link_libraries(gaslab_module PRIVATE gaslab_bindings)
target_link_options(gaslab_module PRIVATE -sENVIRONMENT=web,worker,node)
set_target_properties(gaslab_module PROPERTIES OUTPUT_NAME gaslab RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

include("${PROJECT_SOURCE_DIR}/cmake/Licenses.cmake")
gaslab_write_licenses("${PROJECT_BINARY_DIR}/THIRD_PARTY_LICENSES.txt")

gaslab_shrink_module(gaslab_module)

set(declare "${PROJECT_SOURCE_DIR}/cmake/declare-bindings.mjs")
set_property(TARGET gaslab_module APPEND PROPERTY LINK_DEPENDS "${declare}")
add_custom_command(TARGET gaslab_module POST_BUILD VERBATIM BYPRODUCTS "${PROJECT_BINARY_DIR}/gaslab.d.ts"
  COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} "${declare}" "$<TARGET_FILE:gaslab_module>" "${PROJECT_BINARY_DIR}/gaslab.d.ts")
