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
target_include_directories(matecore
    PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
    PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(matecore PRIVATE $<BUILD_INTERFACE:fmt::fmt-header-only> Threads::Threads)
matecore_set_warnings(matecore)

# Each folder is a layer; docs/architecture.md says which may include which.
foreach(layer core text platform rules validate mate notation input report support queens)
    matecore_add_folder(matecore ${layer} EXCEPT tools)
endforeach()

# g++ packs neighbouring bitboards into vectors only to take them out again, which costs up to a tenth.
target_compile_options(matecore PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)

# The attack tables are computed by the compiler, which takes more steps than it allows by default.
set_property(SOURCE core/magic_tables.cpp core/step_tables.cpp rules/kernels/pext_tables.cpp PROPERTY COMPILE_OPTIONS
             $<$<CXX_COMPILER_ID:GNU>:-fconstexpr-ops-limit=1000000000>
             $<$<CXX_COMPILER_ID:Clang,AppleClang>:-fconstexpr-steps=1000000000>)

if(MATECORE_BUILD_TESTS)
    add_executable(find-magics core/tools/find_magics.cpp)
    target_compile_features(find-magics PRIVATE cxx_std_20)
    target_include_directories(find-magics PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(find-magics PRIVATE fmt::fmt-header-only)
    matecore_set_warnings(find-magics)
endif()
