add_executable(agreement-probe probe.cpp)
target_link_libraries(agreement-probe PRIVATE matecore matecore-internals)
target_compile_options(agreement-probe PRIVATE ${light_optimisation})
matecore_set_warnings(agreement-probe)

find_program(MATECORE_PYTHON NAMES python3 python DOC "A Python with python-chess, for the agreement tests")
if(NOT MATECORE_PYTHON OR CMAKE_CROSSCOMPILING)
    matecore_add_skipped_test(agreement "needs Python and a native build")
    return()
endif()

# A script skips when the other program is not installed.
function(matecore_add_agreement name script)
    add_test(NAME agreement-${name} COMMAND ${MATECORE_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/${script} ${ARGN})
    set_tests_properties(agreement-${name} PROPERTIES LABELS agreement SKIP_RETURN_CODE ${skipped_status})
endfunction()

matecore_add_agreement(python-chess compare.py $<TARGET_FILE:agreement-probe> --positions 2000)
matecore_add_agreement(stockfish stockfish.py $<TARGET_FILE:agreement-probe>)
if(MATECORE_BUILD_PROGRAMS)
    matecore_add_agreement(long-mates long_mates.py $<TARGET_FILE:mate-solve> $<TARGET_FILE:mate-uci>)
endif()
