if(NOT UNIX OR NOT MATECORE_BUILD_PROGRAMS)
    return()
endif()

add_executable(matecore-bench)
matecore_add_unit(matecore-bench . EXCEPT timed)
target_link_libraries(matecore-bench PRIVATE program-common matecore)
target_compile_definitions(matecore-bench PRIVATE MATECORE_PROGRAM_FOLDER="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}"
                                                  MATECORE_EXAMPLE_FOLDER="${PROJECT_SOURCE_DIR}/docs/examples")
matecore_set_warnings(matecore-bench)
add_dependencies(matecore-bench programs)

# Programs as a user would write and compile them, each with its own flags.
function(matecore_add_user_program name source)
    add_executable(${name} timed/${source})
    target_link_libraries(${name} PRIVATE matecore)
    target_compile_options(${name} PRIVATE ${ARGN})
    matecore_set_warnings(${name})
    add_dependencies(matecore-bench ${name})
endfunction()

matecore_add_user_program(bench-user-plain user_program.cpp -O2)
matecore_add_user_program(bench-user-native user_program.cpp -O3 -march=native)
matecore_add_user_program(bench-plain-queens plain_queens.cpp -O3)
matecore_add_user_program(bench-search search.cpp -O2)
matecore_add_user_program(bench-clocks clocks.cpp -O2)
matecore_add_user_program(bench-clock-events clock_events.cpp -O2)
matecore_add_user_program(bench-openings openings.cpp -O2)
matecore_add_user_program(bench-unpack unpack.cpp -O2)
