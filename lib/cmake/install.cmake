# Installs the library so that CMake and pkg-config find it, wherever the prefix is moved.
include(CMakePackageConfigHelpers)

install(TARGETS matecore matecore-core EXPORT matecore-targets)
install(DIRECTORY include/matecore TYPE INCLUDE)
install(FILES LICENSE README.md DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/matecore OPTIONAL)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/matecore OPTIONAL)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/matecore)
install(EXPORT matecore-targets NAMESPACE matecore:: DESTINATION ${package_folder})
# A program written against one release builds against every later one.
write_basic_package_version_file(matecore-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/matecore-config.cmake ${PROJECT_BINARY_DIR}/matecore-config-version.cmake
        DESTINATION ${package_folder})

file(RELATIVE_PATH include_from_library ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
if(BUILD_SHARED_LIBS)
    set(shared_definition " -DMATECORE_SHARED")
endif()
configure_file(${CMAKE_CURRENT_LIST_DIR}/matecore.pc.in matecore.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/matecore.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(PROJECT_IS_TOP_LEVEL)
    include(${CMAKE_CURRENT_LIST_DIR}/packages.cmake)
endif()
