# The extension matecore._core and its type stubs. pip adds the Python files in matecore/.
find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir OUTPUT_VARIABLE nanobind_ROOT
                OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind 2.12 CONFIG REQUIRED)

nanobind_add_module(_core NOMINSIZE NB_SUPPRESS_WARNINGS)
matecore_add_unit(_core convert pgn)
matecore_add_unit(_core bind)
target_include_directories(_core PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(_core PRIVATE matecore)
target_compile_options(_core PRIVATE $<$<AND:$<CXX_COMPILER_ID:GNU,Clang,AppleClang>,$<CONFIG:Release>>:-O2>)
# Another extension may hold another version of the library.
target_link_options(_core PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--exclude-libs,ALL>)
matecore_set_warnings(_core)
set_target_properties(nanobind-static PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

nanobind_add_stub(matecore-python-stubs MODULE _core OUTPUT _core.pyi PYTHON_PATH $<TARGET_FILE_DIR:_core>
                  PATTERN_FILE ${CMAKE_CURRENT_SOURCE_DIR}/stub_patterns.txt INCLUDE_PRIVATE DEPENDS _core)

if(SKBUILD)
    install(TARGETS _core LIBRARY DESTINATION matecore)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/_core.pyi DESTINATION matecore)
endif()
