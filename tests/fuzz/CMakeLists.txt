matecore_add_tests(fuzz)

# The programs' name search and their YAML are fuzzed too, and need nothing else of theirs.
add_library(program-parsers OBJECT ${PROJECT_SOURCE_DIR}/apps/common/input/players.cpp
                               ${PROJECT_SOURCE_DIR}/apps/common/input/yaml.cpp)
include(${PROJECT_SOURCE_DIR}/apps/libyaml.cmake)
target_link_libraries(program-parsers PRIVATE matecore-internals matecore-json $<TARGET_NAME_IF_EXISTS:yaml-parser>)
target_include_directories(program-parsers PUBLIC ${PROJECT_SOURCE_DIR}/apps)
matecore_set_warnings(program-parsers)
target_link_libraries(test-fuzz PRIVATE program-parsers)

# Only a build made by tests/fuzz/run can link this, but every build compiles it.
add_library(fuzz-entry OBJECT libfuzzer/entry.cpp)
target_include_directories(fuzz-entry PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(fuzz-entry PUBLIC matecore matecore-internals)
matecore_set_warnings(fuzz-entry)

if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
    file(GLOB targets CONFIGURE_DEPENDS targets.cpp *_target.cpp)
    add_executable(fuzzer ${targets})
    target_link_libraries(fuzzer PRIVATE fuzz-entry program-parsers -fsanitize=fuzzer)
endif()
