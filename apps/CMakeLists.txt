# What only the programs for puzzles share, and only those for queens.
add_library(program-puzzle OBJECT)
matecore_add_unit(program-puzzle common/puzzles)
add_library(program-queens OBJECT)
matecore_add_unit(program-queens common/input/pairs.cpp)

add_library(program-common STATIC)
# Apart, so that the macros of the system's headers reach no other code.
matecore_add_unit(program-common common/system)
matecore_add_unit(program-common common)
target_link_libraries(program-common PRIVATE CLI11::CLI11 matecore-json)

foreach(target program-puzzle program-queens program-common)
    target_include_directories(${target} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(${target} PUBLIC matecore-internals)
    matecore_set_warnings(${target})
endforeach()

# Of the library's private layers, the programs may include only text/. A shared library does not export it.
if(BUILD_SHARED_LIBS)
    matecore_add_unit(program-common ${PROJECT_SOURCE_DIR}/lib/text)
    target_link_libraries(program-common PUBLIC matecore)
endif()

option(MATECORE_ARCHIVES "Let the programs read compressed files, if their libraries are installed" ON)
if(MATECORE_ARCHIVES)
    include(libarchive.cmake)
    matecore_link_libarchive(program-common)
endif()

include(libyaml.cmake)
if(TARGET yaml-parser)
    target_link_libraries(program-common PRIVATE yaml-parser)
else()
    message(STATUS "libyaml is not used: the programs will refuse Olive's collections")
endif()

# Reading options needs no speed, and smaller code is quicker to compile and to load.
set_source_files_properties(common/arguments/command.cpp PROPERTIES COMPILE_OPTIONS
                            $<$<AND:$<CXX_COMPILER_ID:GNU,Clang,AppleClang>,$<CONFIG:Release>>:-Os>)

# Loading shared libraries takes longer than answering one puzzle. A shared libmatecore needs them anyway.
if(NOT BUILD_SHARED_LIBS AND NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    include(CheckLinkerFlag)
    set(quick_start -static-libstdc++ -static-libgcc -Wl,--gc-sections -Wl,--as-needed)
    check_linker_flag(CXX "${quick_start}" MATECORE_HAS_QUICK_START)
    if(MATECORE_HAS_QUICK_START)
        target_link_options(program-common INTERFACE ${quick_start})
    endif()
endif()

file(RELATIVE_PATH library_folder ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
add_custom_target(programs)

# Builds a program from a file or a folder. It needs the core and input, and these other parts of the library.
function(matecore_add_program name sources)
    # The library has the target name matecore.
    string(REGEX REPLACE "^matecore$" "matecore-program" target ${name})
    add_executable(${target})
    matecore_add_unit(${target} ${sources})
    foreach(part core input ${ARGN})
        target_link_libraries(${target} PRIVATE $<TARGET_NAME_IF_EXISTS:program-${part}>
                                                $<$<NOT:$<BOOL:${BUILD_SHARED_LIBS}>>:matecore-part-${part}>)
    endforeach()
    target_link_libraries(${target} PRIVATE program-common)
    set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name})
    if(BUILD_SHARED_LIBS)
        set_target_properties(${target} PROPERTIES
            INSTALL_RPATH "$<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>/${library_folder}")
    endif()
    matecore_set_warnings(${target})
    add_dependencies(programs ${target})
    if(MATECORE_INSTALL)
        install(TARGETS ${target})
    endif()
endfunction()

matecore_add_program(mate1 mate1.cpp mate report puzzle)
matecore_add_program(mate-solve mate_solve mate report puzzle)
matecore_add_program(mate-uci mate_uci mate)
matecore_add_program(matecore matecore mate report winnable)
matecore_add_program(queens-check queens_check.cpp queens)
matecore_add_program(queens-place queens_place.cpp queens)
matecore_add_program(queens-solve queens_solve.cpp queens)
