# Uses the installed libraries, and fetches a pinned release of any that is missing. The programs' optional
# libarchive is found in apps/.
include(FetchContent)

function(matecore_fetch name repository tag)
    message(STATUS "${name} is not installed: fetching ${tag}")
    FetchContent_Declare(${name} GIT_REPOSITORY https://github.com/${repository}.git GIT_TAG ${tag} GIT_SHALLOW ON
                         ${ARGN})
    FetchContent_MakeAvailable(${name})
    string(TOLOWER ${name} name)
    set(fetched_folder ${${name}_SOURCE_DIR} PARENT_SCOPE)
endfunction()

# Of a header-only library only the headers are used, so that its own build adds no targets, options or install
# rules to a user's project. The target is imported, so that no warning comes from them. Further arguments are
# macros to define.
function(matecore_fetch_headers name target repository tag headers)
    matecore_fetch(${name} ${repository} ${tag} SOURCE_SUBDIR no-build)
    add_library(${target} INTERFACE IMPORTED)
    target_include_directories(${target} INTERFACE ${fetched_folder}/${headers})
    target_compile_definitions(${target} INTERFACE ${ARGN})
endfunction()

macro(matecore_require_headers package target)
    if(NOT TARGET ${target})
        find_package(${package} QUIET)
    endif()
    if(NOT TARGET ${target})
        matecore_fetch_headers(${package} ${target} ${ARGN})
    endif()
endmacro()

matecore_require_headers(fmt fmt::fmt-header-only fmtlib/fmt 12.2.0 include FMT_HEADER_ONLY=1)
# Only fmt's headers are taken, and lib/text/fmt.cpp compiles them. Its namespace gets a name of its own, so that a
# user's program can link any other fmt.
add_library(matecore-fmt INTERFACE IMPORTED)
target_include_directories(matecore-fmt INTERFACE $<TARGET_PROPERTY:fmt::fmt-header-only,INTERFACE_INCLUDE_DIRECTORIES>)
target_compile_definitions(matecore-fmt INTERFACE fmt=matecore_fmt)

# The core needs no JSON, and which library a user links is not known yet. So a missing nlohmann/json is fetched by
# the first build that needs it.
add_library(matecore-json INTERFACE)
if(NOT TARGET nlohmann_json::nlohmann_json)
    find_package(nlohmann_json QUIET)
endif()
if(TARGET nlohmann_json::nlohmann_json)
    target_link_libraries(matecore-json INTERFACE nlohmann_json::nlohmann_json)
elseif(FETCHCONTENT_SOURCE_DIR_NLOHMANN_JSON)
    target_include_directories(matecore-json SYSTEM INTERFACE ${FETCHCONTENT_SOURCE_DIR_NLOHMANN_JSON}/single_include)
else()
    set(json_folder ${PROJECT_BINARY_DIR}/nlohmann_json)
    add_custom_command(OUTPUT ${json_folder}/single_include/nlohmann/json.hpp VERBATIM
        COMMENT "nlohmann_json is not installed: fetching it"
        COMMAND ${CMAKE_COMMAND} -E rm -rf ${json_folder}
        COMMAND git -c advice.detachedHead=false clone --quiet --depth 1 --branch v3.11.3
                https://github.com/nlohmann/json.git ${json_folder})
    add_custom_target(matecore-fetch-json DEPENDS ${json_folder}/single_include/nlohmann/json.hpp)
    add_dependencies(matecore-json matecore-fetch-json)
    target_include_directories(matecore-json SYSTEM INTERFACE ${json_folder}/single_include)
endif()

# utfcpp's CMake package has changed its target's name twice, and Debian 12's names a folder that does not exist.
find_path(MATECORE_UTFCPP_INCLUDE_DIR utf8/unchecked.h DOC "The folder of utfcpp's utf8.h")
find_path(MATECORE_UTFCPP_INCLUDE_DIR utf8/unchecked.h PATH_SUFFIXES utf8cpp)
if(MATECORE_UTFCPP_INCLUDE_DIR)
    add_library(matecore-utfcpp INTERFACE IMPORTED)
    target_include_directories(matecore-utfcpp INTERFACE ${MATECORE_UTFCPP_INCLUDE_DIR})
else()
    matecore_fetch_headers(utfcpp matecore-utfcpp nemtrif/utfcpp v4.1.1 source)
endif()

if(MATECORE_BUILD_PROGRAMS OR MATECORE_BUILD_BENCH)
    matecore_require_headers(CLI11 CLI11::CLI11 CLIUtils/CLI11 v2.7.2 include)
endif()

if(MATECORE_BUILD_TESTS AND NOT TARGET Catch2::Catch2)
    find_package(Catch2 QUIET)
    if(NOT Catch2_FOUND)
        matecore_fetch(Catch2 catchorg/Catch2 v3.7.1)
        # As C++14, its default, it lacks the code that prints a std::string_view.
        target_compile_features(Catch2 PUBLIC cxx_std_20)
        # No warning should come from its headers.
        get_target_property(catch_headers Catch2 INTERFACE_INCLUDE_DIRECTORIES)
        set_target_properties(Catch2 PROPERTIES INTERFACE_SYSTEM_INCLUDE_DIRECTORIES "${catch_headers}")
    endif()
endif()

find_package(Threads REQUIRED)
