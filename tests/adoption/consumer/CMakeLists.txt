# A user's project. ROUTE says how it gets matecore.
cmake_minimum_required(VERSION 3.21)
project(consumer LANGUAGES CXX)

if(ROUTE STREQUAL "find_package")
    find_package(matecore ${WANTED_VERSION} REQUIRED)
elseif(ROUTE STREQUAL "FetchContent")
    include(FetchContent)
    FetchContent_Declare(matecore GIT_REPOSITORY ${REPOSITORY} GIT_TAG main)
    FetchContent_MakeAvailable(matecore)
elseif(ROUTE STREQUAL "add_subdirectory")
    # The folders that FetchContent used, so that the library's sources are compiled once for both routes.
    add_subdirectory(${PROJECT_BINARY_DIR}/_deps/matecore-src _deps/matecore-build)
endif()

add_executable(core-consumer core.cpp)
target_link_libraries(core-consumer PRIVATE matecore::core)
if(CORE_ONLY)
    return()
endif()

# Both, as when one of the program's own libraries links the core.
add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE matecore::core matecore::matecore)

add_library(plugin MODULE EXCLUDE_FROM_ALL plugin.cpp)
target_link_libraries(plugin PRIVATE matecore::matecore)
add_executable(host EXCLUDE_FROM_ALL host.cpp)
target_link_libraries(host PRIVATE ${CMAKE_DL_LIBS})
add_dependencies(host plugin)
