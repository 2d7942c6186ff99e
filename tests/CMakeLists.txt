add_library(test-support STATIC)
matecore_add_folder(test-support support)
set_source_files_properties(support/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(test-support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/lib)
target_link_libraries(test-support PUBLIC matecore Catch2::Catch2 fmt::fmt-header-only Threads::Threads)
matecore_set_warnings(test-support)

# Test code is long and mostly runs once, so optimising it fully only slows the build.
set(light_optimisation $<$<AND:$<CXX_COMPILER_ID:GNU,Clang,AppleClang>,$<CONFIG:Release>>:-O1>)
target_compile_options(test-support PUBLIC ${light_optimisation})

# Builds test-FOLDER from the sources of tests/FOLDER and runs it on each of the KERNELS.
function(matecore_add_tests folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" KERNELS)
    add_executable(test-${folder})
    matecore_add_folder(test-${folder} ${PROJECT_SOURCE_DIR}/tests/${folder} EXCEPT libfuzzer)
    target_link_libraries(test-${folder} PRIVATE test-support)
    matecore_set_warnings(test-${folder})
    add_test(NAME ${folder} COMMAND test-${folder})
    foreach(kernel IN LISTS arg_KERNELS)
        add_test(NAME ${folder}-${kernel} COMMAND test-${folder})
        set_tests_properties(${folder}-${kernel} PROPERTIES ENVIRONMENT MATECORE_KERNEL=${kernel})
    endforeach()
endfunction()

# The plain run uses the best kernel that the CPU has; these are the ones below it.
set(lesser_kernels portable avx2 avx2-pext)

foreach(layer core validate input report)
    matecore_add_tests(${layer})
endforeach()
foreach(layer rules mate queens notation)
    matecore_add_tests(${layer} KERNELS ${lesser_kernels})
endforeach()

# Suites that need more than a list of sources.
file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite IN LISTS suites)
    get_filename_component(folder ${suite} DIRECTORY)
    add_subdirectory(${folder})
endforeach()
