add_library(matecore)
add_library(matecore::matecore ALIAS matecore)
set_target_properties(matecore PROPERTIES VERSION ${PROJECT_VERSION}
                                          SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
target_compile_features(matecore PUBLIC cxx_std_20)
target_compile_definitions(matecore PRIVATE MATECORE_BUILDING
    PUBLIC $<$<STREQUAL:$<TARGET_PROPERTY:matecore,TYPE>,SHARED_LIBRARY>:MATECORE_SHARED>)
set_property(SOURCE core/version.cpp PROPERTY COMPILE_DEFINITIONS MATECORE_VERSION_TEXT="${PROJECT_VERSION}")
# Position-independent even when static, so that it links into a user's shared library.
set_target_properties(matecore PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden
                                          VISIBILITY_INLINES_HIDDEN ON)
if(BUILD_SHARED_LIBS AND UNIX AND NOT APPLE)
    target_link_options(matecore PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/cmake/exports.map)
endif()
target_include_directories(matecore
    PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
    PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(matecore PRIVATE Threads::Threads $<BUILD_INTERFACE:fmt::fmt-header-only>
    $<BUILD_INTERFACE:matecore-utfcpp> $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
matecore_set_warnings(matecore)

# Each folder is a layer; docs/architecture.md says which may include which.
foreach(layer core text platform rules mate notation)
    matecore_add_folder(matecore ${layer} EXCEPT tools)
endforeach()
# A program that uses one of these uses most of it, and fewer units are quicker to build.
foreach(layer validate input report puzzle queens)
    matecore_add_folder(matecore ${layer} AS_ONE)
endforeach()

# A linker takes whole objects from a static library, so what every program needs is compiled apart from its
# neighbours. With --gc-sections it takes only the sections that are used.
set_property(SOURCE platform/cpu.cpp rules/position.cpp rules/movegen/legal_moves.cpp
             PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
if(MATECORE_UNITY AND NOT MSVC)
    target_compile_options(matecore PRIVATE -ffunction-sections -fdata-sections)
endif()

# g++ packs neighbouring bitboards into vectors only to take them out again, which costs up to a tenth.
target_compile_options(matecore PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)

# Without this, one square root makes every program load the maths library as it starts.
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang" AND NOT MSVC)
    target_compile_options(matecore PRIVATE -fno-math-errno)
endif()

# The attack tables are computed by the compiler, which takes more steps than it allows by default.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    set(more_steps -fconstexpr-ops-limit=1000000000)
elseif(CMAKE_CXX_COMPILER_ID STREQUAL "MSVC")
    set(more_steps /constexpr:steps1000000000)
elseif(MSVC)
    set(more_steps /clang:-fconstexpr-steps=1000000000)
else()
    set(more_steps -fconstexpr-steps=1000000000)
endif()
file(GLOB_RECURSE tables CONFIGURE_DEPENDS *_tables.cpp)
set_property(SOURCE ${tables} PROPERTY COMPILE_OPTIONS ${more_steps})

if(MATECORE_BUILD_TESTS)
    add_executable(find-magics core/tools/find_magics.cpp)
    target_compile_features(find-magics PRIVATE cxx_std_20)
    target_include_directories(find-magics PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(find-magics PRIVATE fmt::fmt-header-only)
    matecore_set_warnings(find-magics)
endif()
