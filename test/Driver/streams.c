// Arguments, the environment, the three streams and the exit status reach the
// program and come back, with and without --count.
//
// RUN: echo "20 22" > %t.in
// RUN: env GREETING=hello %status 7 riscw run %s -- "two words" "" --help \
// RUN:   < %t.in > %t.out 2> %t.err
// RUN: FileCheck %s --match-full-lines --implicit-check-not={{.}} < %t.out
// RUN: echo "to stderr" | diff - %t.err
//
// RUN: env GREETING=hello %status 7 riscw run %s --count --isel=global \
// RUN:   -- "two words" "" --help < %t.in > %t.counted 2> %t.err
// RUN: diff %t.out %t.counted
// RUN: FileCheck %s --check-prefix=COUNT --implicit-check-not={{.}} < %t.err
//
// CHECK: [streams][two words][][--help]
// CHECK: hello 42 then EOF
// CHECK: no newline
// COUNT: to stderr
// COUNT: instructions: {{[0-9]+$}}

#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
  for (char **arg = argv; *arg; ++arg)
    printf("[%s]", *arg);
  int a, b, c;
  scanf("%d %d", &a, &b);
  printf("\n%s %d then %s\n", getenv("GREETING"), a + b,
         scanf("%d", &c) == EOF ? "EOF" : "more");
  fputs("to stderr\n", stderr);
  printf("no newline");
  return argc + 3;
}
