// A fault is reported with its signal, after what the program had printed.
//
// RUN: riscw build -c %s -o %t.o
// DEFINE: %{check} = FileCheck %s -DSIGNAL
// RUN: %status 139 riscw run %t.o -- null 2>&1 | %{check}=SIGSEGV
// RUN: %status 139 riscw run %t.o -- constant 2>&1 | %{check}=SIGSEGV
// RUN: %status 139 riscw run %t.o -- recurse 2>&1 | %{check}=SIGSEGV
// RUN: %status 134 riscw run %t.o -- abort 2>&1 | %{check}=SIGABRT
// RUN: %status 132 riscw run %t.o -- trap 2>&1 | %{check}=SIGILL
// RUN: %status 132 riscw run %t.o --march=rv32i -- mul 2>&1 | %{check}=SIGILL
// RUN: %status 139 riscw run %t.o --count -- recurse 2>&1 \
// RUN:   | %{check}=SIGSEGV --check-prefixes=CHECK,COUNT
//
// CHECK: before
// CHECK-NEXT: unfinished riscw: error: the program was ended by [[SIGNAL]]
// COUNT: instructions: {{[1-9][0-9]+$}}
//
// A program that merely exits with the same status is not reported.
// RUN: %status 139 riscw run %t.o -- exit 2>&1 | not grep riscw:

#include <stdio.h>
#include <stdlib.h>

static int *volatile nowhere;
static const char *volatile constant = "constant";
static volatile int forever = 1;

static int recurse(void) {
  volatile int depth = 0;
  return forever ? recurse() + depth : 0;
}

int main(int argc, char **argv) {
  puts("before");
  fputs("unfinished ", stderr);
  switch (argv[1][0]) {
  case 'n':
    return *nowhere;
  case 'c':
    return *(volatile char *)constant = 0;
  case 'r':
    return recurse();
  case 'a':
    abort();
  case 't':
    __builtin_trap();
  case 'm':
    return forever * forever;
  }
  return 139;
}
