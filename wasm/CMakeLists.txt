add_library(gaslab_bindings OBJECT)
gaslab_add_sources(gaslab_bindings "${CMAKE_CURRENT_SOURCE_DIR}" EXCEPT host tools)
target_include_directories(gaslab_bindings PUBLIC .)
target_link_libraries(gaslab_bindings PUBLIC gaslab::engine embind)
# Its glue is told where its bytes are, in Node too, so it needs nothing that a bundler could trip over.
target_link_options(gaslab_bindings INTERFACE
  -sMODULARIZE -sEXPORT_ES6 -sFILESYSTEM=0 -sENVIRONMENT=web,worker -sUSE_ES6_IMPORT_META=0
  -sTEXTDECODER=2 -sPOLYFILL=0)
# Inlining a function at its one call makes functions that were alike differ, which costs gzip more than it saves.
# In the order of their names, which the symbol map keeps until then, like functions lie within gzip's window.
target_link_options(gaslab_bindings INTERFACE --emit-symbol-map
  -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=8,-Oz,--reorder-functions-by-name)

add_executable(gaslab_module)
gaslab_add_sources(gaslab_module host)
gaslab_add_sources(gaslab_module tools)
target_link_libraries(gaslab_module PRIVATE gaslab_bindings)
set_target_properties(gaslab_module PROPERTIES OUTPUT_NAME gaslab RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

# Only what loads and runs a project, since the page's first picture waits for it.
add_executable(gaslab_page $<TARGET_OBJECTS:gaslab_bindings>)
target_link_libraries(gaslab_page PRIVATE gaslab_bindings)
# The linker then has no need of the engine's own copy, which has the tools' wording too.
target_sources(gaslab_page PRIVATE "${PROJECT_SOURCE_DIR}/engine/src/core/catalogue/english.cpp")
target_include_directories(gaslab_page PRIVATE "${PROJECT_SOURCE_DIR}/engine/src")
target_compile_definitions(gaslab_page PRIVATE GASLAB_WITHOUT_TOOLS)
set_target_properties(gaslab_page PROPERTIES OUTPUT_NAME gaslab RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/page")

include("${PROJECT_SOURCE_DIR}/cmake/Licenses.cmake")
gaslab_write_licenses("${PROJECT_BINARY_DIR}/THIRD_PARTY_LICENSES.txt")

set(declare "${PROJECT_SOURCE_DIR}/cmake/declare-bindings.mjs")
set(embed "${PROJECT_SOURCE_DIR}/cmake/embed-module.mjs")
set_property(TARGET gaslab_module APPEND PROPERTY LINK_DEPENDS "${declare}" "${embed}")
add_custom_command(TARGET gaslab_module POST_BUILD VERBATIM BYPRODUCTS "${PROJECT_BINARY_DIR}/gaslab.d.ts"
  COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} "${declare}" "$<TARGET_FILE:gaslab_module>" "${PROJECT_BINARY_DIR}/gaslab.d.ts"
  COMMAND ${CMAKE_COMMAND} -E make_directory "${PROJECT_BINARY_DIR}/package"
  COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} "${embed}" "${PROJECT_BINARY_DIR}" "${PROJECT_BINARY_DIR}/package")
