cmake_minimum_required(VERSION 3.21)

# Lists what a file of the project includes, each with its opening < or ".
function(read_includes file result)
    file(STRINGS ${SOURCE}/${file} lines REGEX "^ *# *include")
    list(TRANSFORM lines REPLACE "^ *# *include *([<\"][^>\"]*).*" "\\1")
    set(${result} ${lines} PARENT_SCOPE)
endfunction()

# The layer of a path below include/matecore or lib.
function(layer_of path result)
    string(REGEX MATCH "^[A-Za-z]+" layer ${path})
    set(${result} ${layer} PARENT_SCOPE)
endfunction()
