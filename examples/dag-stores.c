// SelectionDAG wins. Its combiner joins the constants for three neighbouring
// fields into one word, and stores that. RISCW's rule for GlobalISel joins only
// fields of one size, so it stores each of these.

struct header {
  int id;
  short length;
  char kind, flags;
};

__attribute__((noinline)) void start(struct header *header, int id) {
  header->id = id;
  header->length = 8;
  header->kind = 1;
  header->flags = 0;
}

struct header headers[1000];

int main(void) {
  for (int i = 0; i < 1000; ++i)
    start(&headers[i], i);
  return headers[999].length != 8 || headers[999].kind != 1;
}
