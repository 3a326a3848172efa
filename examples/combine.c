// A combine replaces legal code by better code. The first is RISCW's own, which
// multiplies by shifting and adding. The second is LLVM's, which divides by
// multiplying with an inverse. Look for the stage at which each happens.

unsigned both_halves(unsigned x) { return x * 0x10001; }
unsigned tenth(unsigned x) { return x / 10; }

int main(void) { return tenth(both_halves(2)) != 13107; }
