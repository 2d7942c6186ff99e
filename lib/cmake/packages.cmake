# `cpack` in the build folder makes a .tar.gz, and a .deb where Debian's tools can work out its dependencies.
set(CPACK_GENERATOR TGZ)
set(CPACK_PACKAGE_FILE_NAME matecore-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_VENDOR "The matecore authors")
set(CPACK_PACKAGE_CONTACT ${CPACK_PACKAGE_VENDOR})
set(CPACK_PACKAGE_DESCRIPTION "The library, its headers, its core as two files, and programs for mate problems and N queens.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_IGNORE_FILES "^${PROJECT_SOURCE_DIR}/(\\.git$|\\.git/|build/)" "^${PROJECT_BINARY_DIR}/")

find_program(MATECORE_DPKG_SHLIBDEPS dpkg-shlibdeps)
mark_as_advanced(MATECORE_DPKG_SHLIBDEPS)
if(MATECORE_DPKG_SHLIBDEPS AND NOT CMAKE_CROSSCOMPILING)
    list(APPEND CPACK_GENERATOR DEB)
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEBIAN_PACKAGE_SECTION games)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
endif()

include(CPack)
