// An instruction holds twelve bits of a constant. A small one is folded into
// its user by a pattern. A larger one needs `lui`, and `addi` too unless its
// low twelve bits are zero. `addi` adds a signed number, so for 0x12345fff the
// upper part is rounded up.

int small(int x) { return x + 2047; }
int upper(void) { return 0x12345000; }
int rounded(void) { return 0x12345fff; }

int main(void) { return small(upper()) + 2048 != rounded(); }
