# Links libarchive and the four decompressors to a target, if all are installed. The shared libraries add 2.7 ms to
# each start, so the static ones are taken if a program can be linked with them.
function(matecore_link_libarchive target)
    find_package(LibArchive QUIET)
    find_package(ZLIB QUIET)
    find_package(BZip2 QUIET)
    find_package(LibLZMA QUIET)
    find_path(MATECORE_ZSTD_INCLUDE_DIR zstd.h)
    find_library(MATECORE_ZSTD_LIBRARY zstd)
    mark_as_advanced(MATECORE_ZSTD_INCLUDE_DIR MATECORE_ZSTD_LIBRARY)
    if(MATECORE_ZSTD_INCLUDE_DIR AND MATECORE_ZSTD_LIBRARY)
        set(zstd_FOUND ON)
    endif()
    foreach(package LibArchive ZLIB BZip2 LibLZMA zstd)
        if(NOT ${package}_FOUND)
            message(STATUS "${package} is not installed: the programs will refuse compressed files")
            return()
        endif()
    endforeach()
    set(include_folders ${LibArchive_INCLUDE_DIRS} ${ZLIB_INCLUDE_DIRS} ${BZIP2_INCLUDE_DIRS} ${LIBLZMA_INCLUDE_DIRS}
                        ${MATECORE_ZSTD_INCLUDE_DIR})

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
    set(CMAKE_REQUIRED_INCLUDES ${include_folders})
    set(CMAKE_REQUIRED_LIBRARIES ${static_libraries} Threads::Threads)
    check_cxx_source_compiles([[
        #include <archive.h>
        #include <bzlib.h>
        #include <lzma.h>
        #include <zlib.h>
        #include <zstd.h>
        int main() {
            archive* a = archive_read_new();
            return archive_read_support_format_zip(a) + archive_read_support_format_tar(a) + inflateEnd(nullptr) +
                   BZ2_bzDecompressEnd(nullptr) + lzma_code(nullptr, LZMA_RUN) + (ZSTD_createDCtx() == nullptr);
        }]] MATECORE_HAS_STATIC_LIBARCHIVE)

    target_compile_definitions(${target} PRIVATE MATECORE_HAS_LIBARCHIVE)
    target_include_directories(${target} SYSTEM PRIVATE ${include_folders})
    if(MATECORE_HAS_STATIC_LIBARCHIVE)
        target_link_libraries(${target} PRIVATE ${static_libraries})
    else()
        target_link_libraries(${target} PRIVATE ${LibArchive_LIBRARIES} ${ZLIB_LIBRARIES} ${BZIP2_LIBRARIES}
                                                ${LIBLZMA_LIBRARIES} ${MATECORE_ZSTD_LIBRARY})
    endif()
    set_target_properties(${target} PROPERTIES MATECORE_HAS_LIBARCHIVE ON)
endfunction()
