add_executable(agreement-probe probe.cpp)
target_link_libraries(agreement-probe PRIVATE matecore fmt::fmt-header-only)
matecore_set_warnings(agreement-probe)

# Optional: compare.py exits with 77 when the other program is not installed.
find_program(MATECORE_PYTHON NAMES python3 python DOC "A Python with python-chess, for the agreement tests")
if(MATECORE_PYTHON AND NOT CMAKE_CROSSCOMPILING)
    set(compare ${MATECORE_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/compare.py $<TARGET_FILE:agreement-probe>)
    add_test(NAME agreement-python-chess COMMAND ${compare} --positions 2000)
    add_test(NAME agreement-stockfish COMMAND ${compare} --perft 4 --positions 40)
    set_tests_properties(agreement-python-chess agreement-stockfish PROPERTIES LABELS agreement SKIP_RETURN_CODE 77)
endif()
