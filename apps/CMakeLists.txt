add_library(program-common STATIC)
matecore_add_folder(program-common common AS_ONE EXCEPT system)
# Apart, so that the macros of the system's headers reach no other code.
matecore_add_folder(program-common common/system)
target_include_directories(program-common PUBLIC ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/lib)
target_link_libraries(program-common PUBLIC matecore fmt::fmt-header-only Threads::Threads
                      PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)
matecore_set_warnings(program-common)

# Of the library's private layers, the programs may include only text/. A shared library does not export it.
if(BUILD_SHARED_LIBS)
    matecore_add_folder(program-common ${PROJECT_SOURCE_DIR}/lib/text)
    target_link_libraries(program-common PRIVATE matecore-utfcpp)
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

# queens-check is built from queens_check.cpp, or else from the folder queens_check.
file(GLOB mains CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp */main.cpp)
foreach(main IN LISTS mains)
    string(REGEX MATCH "^[a-z0-9_]+" source ${main})
    string(REPLACE "_" "-" name ${source})
    # The library has the target name matecore.
    string(REGEX REPLACE "^matecore$" "matecore-program" target ${name})

    add_executable(${target})
    if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${source}.cpp)
        target_sources(${target} PRIVATE ${source}.cpp)
    else()
        matecore_add_folder(${target} ${source})
    endif()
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
endforeach()
