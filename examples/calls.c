// Calls are lowered while the first DAG or MIR is built, before any legalizer.
// Eight arguments go in registers, and the ninth on the stack. In the DAG, red
// glue keeps the copies into those registers next to the call.

#include <stdio.h>

int main(void) {
  printf("%d %d %d %d %d %d %d %d\n", 1, 2, 3, 4, 5, 6, 7, 8);
  return 0;
}
