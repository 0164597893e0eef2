# `cmake --install`: the engine, the libraries that it was compiled with, its C API, and what find_package reads.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)
include("${CMAKE_CURRENT_LIST_DIR}/Licenses.cmake")

block()
  set(config_dir "${CMAKE_INSTALL_LIBDIR}/cmake/gaslab")
  set(generated "${PROJECT_BINARY_DIR}/install")

  install(TARGETS gaslab_engine gaslab_yaml gaslab_lua gaslab_utf8proc ARCHIVE DESTINATION "${CMAKE_INSTALL_LIBDIR}")
  if(TARGET gaslab_c)
    install(TARGETS gaslab_c)
  endif()
  install(DIRECTORY "${PROJECT_SOURCE_DIR}/engine/include/gaslab" TYPE INCLUDE)
  if(GASLAB_BUILD_CLI AND NOT EMSCRIPTEN)
    install(TARGETS gaslab_cli)
  endif()

  configure_package_config_file("${CMAKE_CURRENT_LIST_DIR}/gaslab-config.cmake.in" "${generated}/gaslab-config.cmake"
    INSTALL_DESTINATION "${config_dir}" PATH_VARS CMAKE_INSTALL_BINDIR CMAKE_INSTALL_LIBDIR CMAKE_INSTALL_INCLUDEDIR)
  write_basic_package_version_file("${generated}/gaslab-config-version.cmake" COMPATIBILITY SameMajorVersion)
  install(FILES "${generated}/gaslab-config.cmake" "${generated}/gaslab-config-version.cmake" DESTINATION "${config_dir}")

  gaslab_write_licenses("${generated}/THIRD_PARTY_LICENSES.txt")
  install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" "${generated}/THIRD_PARTY_LICENSES.txt"
    DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/gaslab")
endblock()
