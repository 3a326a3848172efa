add_subdirectory(Common)
add_subdirectory(riscw)
add_subdirectory(riscw-llc)
add_subdirectory(riscw-mc)
