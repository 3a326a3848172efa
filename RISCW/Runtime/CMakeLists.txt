# What a program needs around it to run on QEMU.

find_path(RISCW_PICOLIBC_DIR lib/rv32im/ilp32/libc.a
  PATHS /usr/lib/picolibc/riscv64-unknown-elf
  DOC "picolibc for RISC-V: the folder with include/ and lib/")
file(GLOB gcc_folders /usr/lib/gcc/riscv64-unknown-elf/*)
find_path(RISCW_LIBGCC_DIR rv32im/ilp32/libgcc.a PATHS ${gcc_folders}
  DOC "libgcc for RISC-V: the folder with rv32i/ and rv32im/")
if(NOT RISCW_PICOLIBC_DIR OR NOT RISCW_LIBGCC_DIR)
  message(FATAL_ERROR "picolibc or libgcc for RISC-V was not found. Install "
    "picolibc-riscv64-unknown-elf and gcc-riscv64-unknown-elf, or pass "
    "-DRISCW_PICOLIBC_DIR=FOLDER and -DRISCW_LIBGCC_DIR=FOLDER.")
endif()
