matecore_add_tests(fuzz)

# The programs' name search is fuzzed too, and needs nothing else of theirs.
add_library(name-search OBJECT ${PROJECT_SOURCE_DIR}/apps/common/input/players.cpp)
target_include_directories(name-search PUBLIC ${PROJECT_SOURCE_DIR}/apps PRIVATE ${PROJECT_SOURCE_DIR}/lib)
target_compile_features(name-search PRIVATE cxx_std_20)
matecore_set_warnings(name-search)
target_link_libraries(test-fuzz PRIVATE name-search)

# Only a build made by tests/fuzz/run can link this, but every build compiles it.
add_library(fuzz-entry OBJECT libfuzzer/entry.cpp)
target_include_directories(fuzz-entry PUBLIC ${PROJECT_SOURCE_DIR}/tests ${PROJECT_SOURCE_DIR}/lib)
target_link_libraries(fuzz-entry PUBLIC matecore)
matecore_set_warnings(fuzz-entry)

if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
    file(GLOB targets CONFIGURE_DEPENDS targets.cpp *_target.cpp)
    add_executable(fuzzer ${targets})
    target_link_libraries(fuzzer PRIVATE fuzz-entry name-search -fsanitize=fuzzer)
endif()
