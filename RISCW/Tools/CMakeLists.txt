add_subdirectory(Common)
add_subdirectory(riscw)
