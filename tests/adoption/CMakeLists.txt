foreach(check layers names umbrella)
    add_test(NAME includes-${check}
             COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/${check}.cmake)
endforeach()

if(NOT UNIX OR CMAKE_CROSSCOMPILING)
    matecore_add_skipped_test(adoption "needs a Unix shell and a native compiler")
    return()
endif()

# Lets a user's project find the libraries that this build found or fetched.
set(known_libraries ${CMAKE_CURRENT_BINARY_DIR}/known_libraries.cmake)
foreach(name fmt utfcpp)
    FetchContent_GetProperties(${name})
    string(TOUPPER FETCHCONTENT_SOURCE_DIR_${name} variable)
    string(APPEND settings "set(${variable} \"${${name}_SOURCE_DIR}\" CACHE PATH \"\")\n")
endforeach()
foreach(variable fmt_DIR nlohmann_json_DIR MATECORE_UTFCPP_INCLUDE_DIR)
    string(APPEND settings "set(${variable} \"${${variable}}\" CACHE PATH \"\")\n")
endforeach()
if(TARGET matecore-fetch-json)
    set(FETCHCONTENT_SOURCE_DIR_NLOHMANN_JSON ${json_folder})
endif()
file(WRITE ${known_libraries} "${settings}")

add_custom_target(adoption-files ALL)
add_dependencies(adoption-files matecore-amalgamation)

set(routes headers subproject two_files size kernels preconditions)
if(MATECORE_INSTALL)
    list(APPEND routes installed)
endif()
if(MATECORE_INSTALL AND TARGET mate1 AND PROJECT_IS_TOP_LEVEL)
    list(APPEND routes packages)
endif()

foreach(route IN LISTS routes)
    add_test(NAME adoption-${route} COMMAND ${CMAKE_COMMAND} -E env
        SOURCE=${PROJECT_SOURCE_DIR} BUILD=${PROJECT_BINARY_DIR} CONFIG=$<CONFIG> VERSION=${PROJECT_VERSION}
        LIBRARY=$<TARGET_FILE:matecore> KNOWN_LIBRARIES=${known_libraries}
        FETCHED_JSON=${FETCHCONTENT_SOURCE_DIR_NLOHMANN_JSON}
        CMAKE=${CMAKE_COMMAND} CPACK=${CMAKE_CPACK_COMMAND} CXX=${CMAKE_CXX_COMPILER} "CXXFLAGS=${CMAKE_CXX_FLAGS}"
        "CMAKE_GENERATOR=$<IF:$<STREQUAL:${CMAKE_GENERATOR},Ninja>,Ninja,Unix Makefiles>"
        "FMT_INCLUDE=$<JOIN:$<TARGET_PROPERTY:fmt::fmt-header-only,INTERFACE_INCLUDE_DIRECTORIES>,:>"
        "UTFCPP_INCLUDE=$<TARGET_PROPERTY:matecore-utfcpp,INTERFACE_INCLUDE_DIRECTORIES>"
        ${CMAKE_CURRENT_SOURCE_DIR}/adopt ${route})
    set_tests_properties(adoption-${route} PROPERTIES LABELS adoption SKIP_RETURN_CODE ${skipped_status})
endforeach()
# They are the longest tests, so they should start first.
set_tests_properties(adoption-subproject adoption-two_files PROPERTIES COST 1000)
