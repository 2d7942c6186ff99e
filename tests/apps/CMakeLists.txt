# The parts of apps/common that are tested without running a program.
if(MATECORE_BUILD_PROGRAMS)
    matecore_add_tests(apps)
    target_link_libraries(test-apps PRIVATE program-common)
endif()
