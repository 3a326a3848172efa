// Each kind of trap ends the program with its signal, after what came before.
//
// RUN: riscw build %s --isel=dag -c -o %t.dag.o
// RUN: riscw build %s --isel=global -c -o %t.global.o
// RUN: %status 132 riscw run %t.dag.o | grep before
// RUN: %status 132 riscw run %t.global.o | grep before
// RUN: %status 133 riscw run %t.dag.o -- debug | grep before
// RUN: %status 133 riscw run %t.global.o -- debug | grep before

#include <stdio.h>

int main(int argc, char **argv) {
  puts("before");
  if (argc > 1)
    __builtin_debugtrap();
  __builtin_trap();
}
