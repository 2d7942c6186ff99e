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

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE matecore::matecore)

# This only saves time: static and shared builds get the same objects.
if(TARGET matecore)
    set_target_properties(matecore PROPERTIES POSITION_INDEPENDENT_CODE ON DEFINE_SYMBOL "")
endif()
