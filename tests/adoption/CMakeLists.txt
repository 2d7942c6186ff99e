foreach(check layers umbrella)
    add_test(NAME includes-${check}
             COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/${check}.cmake)
endforeach()

if(NOT UNIX OR CMAKE_CROSSCOMPILING)
    return()
endif()

set(routes headers subproject)
if(MATECORE_INSTALL)
    list(APPEND routes installed)
endif()
if(MATECORE_INSTALL AND TARGET mate1 AND PROJECT_IS_TOP_LEVEL)
    list(APPEND routes packages)
endif()

foreach(route IN LISTS routes)
    add_test(NAME adoption-${route} COMMAND ${CMAKE_COMMAND} -E env
        SOURCE=${PROJECT_SOURCE_DIR} BUILD=${PROJECT_BINARY_DIR} CONFIG=$<CONFIG> VERSION=${PROJECT_VERSION}
        CMAKE=${CMAKE_COMMAND} CPACK=${CMAKE_CPACK_COMMAND} CXX=${CMAKE_CXX_COMPILER} "CXXFLAGS=${CMAKE_CXX_FLAGS}"
        "CMAKE_GENERATOR=$<IF:$<STREQUAL:${CMAKE_GENERATOR},Ninja>,Ninja,Unix Makefiles>" FMT_FOLDER=${fmt_DIR}
        "FMT_INCLUDE=$<JOIN:$<TARGET_PROPERTY:fmt::fmt-header-only,INTERFACE_INCLUDE_DIRECTORIES>,:>"
        ${CMAKE_CURRENT_SOURCE_DIR}/adopt ${route})
    set_tests_properties(adoption-${route} PROPERTIES LABELS adoption)
endforeach()
# It is the longest test, so it should start first.
set_tests_properties(adoption-subproject PROPERTIES COST 1000)
