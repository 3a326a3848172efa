// A function so large that its page shows one block at a time. The selectors
// differ only in the second block, where SelectionDAG joins three stores.

#define TWICE(s) s s
#define WORK *p = *p ^ x;

struct __attribute__((aligned(4))) header {
  short length;
  char kind, flags;
};

void large(volatile int *p, int x, struct header *header) {
  TWICE(TWICE(TWICE(TWICE(TWICE(TWICE(WORK))))))
  if (*p) {
    TWICE(TWICE(TWICE(WORK)))
    header->length = 41;
    header->kind = 1;
    header->flags = 0;
  }
}
