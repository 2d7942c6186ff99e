# The promise that code written for release 0.1.0 keeps working: that release's own tests and doc examples, taken
# from git history, are built against today's library and run on today's programs.
set(commit 6474d6c)
set(old ${CMAKE_CURRENT_BINARY_DIR}/${commit})

if(NOT MATECORE_TEST_RELEASE)
    return()
endif()

find_package(Git QUIET)
if(Git_FOUND AND NOT EXISTS ${old})
    execute_process(COMMAND ${GIT_EXECUTABLE} archive --output=${old}.tar ${commit} tests docs README.md
                    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} RESULT_VARIABLE failed ERROR_QUIET)
    if(NOT failed)
        file(ARCHIVE_EXTRACT INPUT ${old}.tar DESTINATION ${old})
    endif()
endif()
if(NOT EXISTS ${old})
    message(STATUS "The tests of release 0.1.0 will be skipped: git cannot read commit ${commit} here")
    matecore_add_skipped_test(release "needs git and a history that holds commit ${commit}")
    return()
endif()

# Leaves out one test case of the release, whose expectation has since been corrected.
function(corrected name reason)
    file(GLOB sources ${old}/tests/*/*_test.cpp)
    foreach(source IN LISTS sources)
        file(READ ${source} text)
        string(FIND "${text}" "TEST_CASE(\"${name}\"" offset)
        if(offset GREATER -1)
            string(REGEX REPLACE "[][,]" "\\\\\\0" escaped "${name}")
            set(excluded ${excluded} "~${escaped}" PARENT_SCOPE)
            return()
        endif()
    endforeach()
    message(SEND_ERROR "Release 0.1.0 has no test case \"${name}\"")
endfunction()
include(corrected.cmake)

# Old code must compile with no deprecation warning. It is not linted, so it stays out of compile_commands.json.
function(matecore_set_release_options target)
    set_target_properties(${target} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
    target_compile_options(${target} PRIVATE
        $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-Werror=deprecated-declarations -O0>
        $<$<CXX_COMPILER_ID:MSVC>:/utf-8 /bigobj>)
endfunction()

# These files, and all of validate/ and fuzz/, include private headers, which were never promised.
set(private text_test.cpp fen_scanner_test.cpp solving_test.cpp)

add_executable(test-release)
set(folders support core rules mate notation input report queens)
if(MATECORE_BUILD_PROGRAMS AND UNIX AND NOT CMAKE_CROSSCOMPILING)
    list(APPEND folders programs)
    target_compile_definitions(test-release PRIVATE MATECORE_PROGRAM_FOLDER="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
endif()
foreach(folder IN LISTS folders)
    matecore_add_folder(test-release ${old}/tests/${folder} EXCEPT main.cpp ${private})
endforeach()
target_include_directories(test-release PRIVATE ${old}/tests)
target_link_libraries(test-release PRIVATE test-main matecore fmt::fmt-header-only)
matecore_set_release_options(test-release)
add_test(NAME release-tests COMMAND test-release ${excluded})

matecore_add_examples(release-examples ${old})
matecore_set_release_options(test-release-examples)
set_tests_properties(release-tests release-examples PROPERTIES LABELS release)
