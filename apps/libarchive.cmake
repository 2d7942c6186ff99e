# Links libarchive to a target, if it is installed. The shared library and those that it loads add 2.7 ms to each
# start, so the static one is taken if a program can be linked with it.
function(matecore_link_libarchive target)
    find_package(LibArchive QUIET)
    if(NOT LibArchive_FOUND)
        message(STATUS "libarchive is not installed: the programs will refuse compressed files")
        return()
    endif()

    find_package(PkgConfig QUIET)
    if(PKG_CONFIG_FOUND AND NOT CMAKE_CROSSCOMPILING)
        pkg_check_modules(archive QUIET libarchive)
    endif()
    set(static_libraries)
    foreach(name IN LISTS archive_STATIC_LIBRARIES)
        find_library(MATECORE_STATIC_${name} lib${name}.a HINTS ${archive_STATIC_LIBRARY_DIRS})
        mark_as_advanced(MATECORE_STATIC_${name})
        # Those that serve other formats may be missing. The C library's parts are linked as usual.
        if(MATECORE_STATIC_${name} AND NOT name MATCHES "^(c|m|dl|rt|pthread)$")
            list(APPEND static_libraries ${MATECORE_STATIC_${name}})
        endif()
    endforeach()

    include(CheckCXXSourceCompiles)
    set(CMAKE_REQUIRED_INCLUDES ${LibArchive_INCLUDE_DIRS})
    set(CMAKE_REQUIRED_LIBRARIES ${static_libraries} Threads::Threads)
    check_cxx_source_compiles([[
        #include <archive.h>
        int main() {
            archive* a = archive_read_new();
            return archive_read_support_filter_gzip(a) + archive_read_support_filter_zstd(a) +
                   archive_read_support_filter_xz(a) + archive_read_support_filter_bzip2(a) +
                   archive_read_support_format_zip(a);
        }]] MATECORE_HAS_STATIC_LIBARCHIVE)

    target_compile_definitions(${target} PRIVATE MATECORE_HAS_LIBARCHIVE)
    target_include_directories(${target} SYSTEM PRIVATE ${LibArchive_INCLUDE_DIRS})
    if(MATECORE_HAS_STATIC_LIBARCHIVE)
        target_link_libraries(${target} PRIVATE ${static_libraries})
    else()
        target_link_libraries(${target} PRIVATE ${LibArchive_LIBRARIES})
    endif()
    set_target_properties(${target} PROPERTIES MATECORE_HAS_LIBARCHIVE ON)
endfunction()
