matecore_add_tests(fuzz)

# Only a build made by tests/fuzz/run can link this, but every build compiles it.
add_library(fuzz-entry OBJECT libfuzzer/entry.cpp)
target_include_directories(fuzz-entry PUBLIC ${PROJECT_SOURCE_DIR}/tests ${PROJECT_SOURCE_DIR}/lib)
target_link_libraries(fuzz-entry PUBLIC matecore)
matecore_set_warnings(fuzz-entry)

if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
    file(GLOB targets CONFIGURE_DEPENDS targets.cpp *_target.cpp)
    add_executable(fuzzer ${targets})
    target_link_libraries(fuzzer PRIVATE fuzz-entry -fsanitize=fuzzer)
endif()
