# The yardstick takes the engine's flags from the directory above, so that their ratio means something.
foreach(name floor endurance footprint growth rewind saving)
  add_executable(gaslab_${name} EXCLUDE_FROM_ALL ${name}.cpp)
  gaslab_enable_warnings(gaslab_${name})
  set_target_properties(gaslab_${name} PROPERTIES OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
endforeach()
foreach(name endurance footprint growth rewind saving)
  target_link_libraries(gaslab_${name} PRIVATE gaslab::engine gaslab_json)
endforeach()
