// Has each compiler's callers call each compiler's callees.

#include "abi.h"
#include <stdio.h>
#include <stdlib.h>

typedef void (*const Callers[])(int);
extern Callers ALL(callers);
int guard(int argument, void (*function)(int));

static int from, to, number;

void fail(int line) {
  static const char *const names[] = {"dag", "global", "upstream", "gcc"};
  printf("%s calls %s wrongly in signature %d, ", names[from], names[to],
         number);
  if (line)
    printf("at line %d\n", line);
  else
    puts("which loses a callee-saved register");
  exit(1);
}

int main(void) {
  void (*const *const callers[])(int) = {ALL(callers)};
  int calls = 0;
  for (from = 0; from < 4; ++from)
    for (to = 0; to < 4; ++to)
      for (number = 0; callers[from][number]; ++number, ++calls)
        if (guard(to, callers[from][number]))
          fail(0);
  printf("%d calls agree\n", calls);
}
