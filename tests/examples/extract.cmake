# Writes the ```cpp blocks of the PAGES to OUTPUT. A block is either statements or a program that ends with its
# `int main()`. Each gets a namespace, and its #include lines go to the top. If NAMES is a file of names, one to a
# line, a block that uses any other name of the library is left out.
cmake_minimum_required(VERSION 3.21)

function(count_lines text result)
    string(REGEX REPLACE "[^\n]+" "" line_ends "${text}")
    string(LENGTH "${line_ends}" count)
    set(${result} ${count} PARENT_SCOPE)
endfunction()

if(NAMES)
    file(STRINGS ${NAMES} known_names)
endif()

set(number 0)
foreach(page IN LISTS PAGES)
    file(READ ${page} whole)
    set(offset 0)
    while(TRUE)
        string(SUBSTRING "${whole}" ${offset} -1 rest)
        string(FIND "${rest}" "```cpp\n" fence)
        if(fence EQUAL -1)
            break()
        endif()
        math(EXPR offset "${offset} + ${fence} + 6")
        string(SUBSTRING "${whole}" 0 ${offset} before)
        string(SUBSTRING "${whole}" ${offset} -1 rest)
        string(FIND "${rest}" "```" length)
        string(SUBSTRING "${rest}" 0 ${length} code)
        count_lines("${before}\n" line)

        string(REGEX MATCHALL "(mc|matecore)::[A-Za-z0-9_]+" unknown_names "${code}")
        list(TRANSFORM unknown_names REPLACE ".*::" "")
        list(REMOVE_ITEM unknown_names "" ${known_names})
        if(NAMES AND unknown_names)
            continue()
        endif()

        string(REGEX MATCHALL "\n#include <[^>]*>" includes "${code}")
        string(REGEX REPLACE "\n#include <[^>]*>" "\n" code "${code}")
        string(APPEND top ${includes} "")
        if(NOT code MATCHES "int main\\(\\)")
            set(code "int main() {${code}}")
        endif()
        # Only the real main() may leave out its return.
        string(REGEX REPLACE "}[ \n]*$" "return 0;\n}" code "${code}")

        math(EXPR number "${number} + 1")
        string(APPEND examples "namespace example_${number} {\n#line ${line} \"${page}\"\n${code}\n}\n")
        string(APPEND calls "    run_example(\"${page}:${line}\", example_${number}::main);\n")
    endwhile()
endforeach()

if(number EQUAL 0)
    message(FATAL_ERROR "no ```cpp block in ${PAGES}")
endif()
file(WRITE ${OUTPUT} "#include \"prelude.hpp\"${top}\n\n${examples}\nint main() {\n${calls}}\n")
