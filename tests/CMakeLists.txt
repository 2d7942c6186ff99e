# Some tests call internals, which a shared library hides, so they link its objects instead.
set(library_under_test matecore)
if(BUILD_SHARED_LIBS)
    set(library_under_test matecore-objects)
    get_target_property(objects matecore SOURCES)
    add_library(matecore-objects STATIC ${objects})
endif()

# Test code is long and mostly runs once, so optimising it fully only slows the build.
set(light_optimisation $<$<AND:$<CXX_COMPILER_ID:GNU,Clang,AppleClang>,$<CONFIG:Release>>:-O1>)

add_library(test-main STATIC support/main.cpp)
target_include_directories(test-main PRIVATE ${PROJECT_SOURCE_DIR}/include)
target_compile_features(test-main PUBLIC cxx_std_20)
target_link_libraries(test-main PUBLIC Catch2::Catch2)
target_compile_options(test-main PRIVATE ${light_optimisation})
matecore_set_warnings(test-main)
# Catch2's macros use __COUNTER__.
if(CMAKE_CXX_COMPILER_ID STREQUAL Clang AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 22)
    target_compile_options(test-main PUBLIC -Wno-c2y-extensions)
endif()

add_library(test-support STATIC)
matecore_add_unit(test-support support EXCEPT main.cpp)
target_include_directories(test-support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test-support PUBLIC test-main ${library_under_test} matecore-internals matecore-json)
target_compile_options(test-support PUBLIC ${light_optimisation})
matecore_set_warnings(test-support)

# A test that cannot run here prints "skipped: REASON" and exits with this status.
set(skipped_status 77)

function(matecore_add_skipped_test name reason)
    add_test(NAME ${name} COMMAND ${CMAKE_COMMAND} -E echo "skipped: ${name} ${reason}")
    set_tests_properties(${name} PROPERTIES SKIP_REGULAR_EXPRESSION skipped:)
endfunction()

# Builds test-FOLDER from the sources of tests/FOLDER, and runs it on the kernel that the library chooses. With
# ON_EACH_KERNEL, the tests FOLDER-KERNEL force each in turn; the labels let a run choose one kind or the other.
function(matecore_add_tests folder)
    add_executable(test-${folder})
    matecore_add_unit(test-${folder} ${PROJECT_SOURCE_DIR}/tests/${folder} EXCEPT libfuzzer)
    target_link_libraries(test-${folder} PRIVATE test-support)
    matecore_set_warnings(test-${folder})
    add_test(NAME ${folder} COMMAND test-${folder})
    if(ON_EACH_KERNEL IN_LIST ARGN)
        set_tests_properties(${folder} PROPERTIES LABELS chosen-kernel)
        foreach(kernel portable avx2 avx2-pext avx512)
            add_test(NAME ${folder}-${kernel} COMMAND test-${folder})
            set_tests_properties(${folder}-${kernel} PROPERTIES ENVIRONMENT MATECORE_KERNEL=${kernel}
                                 LABELS forced-kernel SKIP_RETURN_CODE ${skipped_status})
        endforeach()
    endif()
endfunction()

foreach(layer core platform validate report puzzle)
    matecore_add_tests(${layer})
endforeach()
foreach(layer rules mate queens notation input)
    matecore_add_tests(${layer} ON_EACH_KERNEL)
endforeach()

# Under the sanitizers it is by far the longest test, so it should start first.
set_tests_properties(mate PROPERTIES COST 1000)

# Tables of five pieces take a minute, and under the sanitizers hours.
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize" OR NOT CMAKE_BUILD_TYPE STREQUAL Release)
    matecore_add_skipped_test(five-pieces "needs a Release build without sanitizers")
else()
    add_test(NAME five-pieces COMMAND test-mate "[five-pieces]")
endif()

# Suites that need more than a list of sources.
file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite IN LISTS suites)
    get_filename_component(folder ${suite} DIRECTORY)
    add_subdirectory(${folder})
endforeach()
