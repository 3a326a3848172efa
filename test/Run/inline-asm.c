// Each kind of constraint, through both selectors.
//
// RUN: %run-everywhere %s --levels=0,2

#include "Inputs/check.h"

int table[4] = {10, 20, 30, 40};
register char *stack __asm__("sp");
register u32 global __asm__("gp");

OPAQUE int constants(int x) {
  __asm__("addi %0, %0, %1\nslli %0, %0, %2" : "+r"(x) : "I"(-2048), "K"(3));
  __asm__("add %0, %0, %z1\nadd %0, %0, %z2" : "+r"(x) : "rJ"(0), "rJ"(7));
  __asm__("add%i1 %0, %0, %1" : "+r"(x) : "rI"(2047));
  __asm__("add%i1 %0, %0, %1" : "+r"(x) : "rI"(2048));
  __asm__("li t0, %1\nadd %0, %0, t0" : "+r"(x) : "n"(100000) : "t0");
  return x;
}

OPAQUE int symbols(void) {
  int a, b, c;
  __asm__("lw %0, %1" : "=r"(a) : "i"(&table[1]));
  __asm__("lw %0, %1" : "=r"(b) : "s"(&table[2]));
  __asm__("lui %0, %%hi(%1)\nlw %0, %%lo(%1)(%0)" : "=r"(c) : "S"(table));
  return a + b + c;
}

OPAQUE int memory(int *p) {
  struct {
    int words[3];
  } local = {{1, 2, 3}};
  int x, y;
  __asm__("lw %0, %1" : "=r"(x) : "m"(local));
  __asm__("sw %1, %0" : "=m"(p[1]) : "r"(x));
  __asm__("lw %0, %1\naddi %0, %0, 5\nsw %0, %1" : "=&r"(y), "+A"(p[2]));
  __asm__("addi %0, %0, 1" : "+rm"(p[3]));
  __asm__("sw %1, %0" : "=m"(local.words[2]) : "r"(y));
  return local.words[2];
}

// Without the '&', the sum could overwrite an input that is read again.
OPAQUE int outputs(int a, int b) {
  int sum, difference;
  __asm__("add %0, %2, %3\nsub %1, %2, %3"
          : "=&r"(sum), "=r"(difference)
          : "r"(a), "r"(b));
  return sum * 100 + difference;
}

OPAQUE u64 wide(u64 x, int add) {
  __asm__("add %0, %0, %1" : "+r"(x) : "r"(add));
  return x;
}

OPAQUE double floats(float f, double d) {
  __asm__("xor %0, %0, %2" : "+r"(f), "+r"(d) : "r"(0x80000000));
  return f + d;
}

OPAQUE int narrow(u8 byte, i16 half, int *pointer) {
  __asm__("addi %0, %0, 1\naddi %1, %1, -1\naddi %2, %2, 4"
          : "+r"(byte), "+r"(half), "+r"(pointer));
  return byte + half + *pointer;
}

OPAQUE u64 named(int x, u64 y) {
  register int first __asm__("t3") = x;
  register int second __asm__("x29") = 5;
  register u64 pair __asm__("a4") = y;
  __asm__("add t3, t3, t4\nadd a5, a5, t3"
          : "+&r"(first), "+r"(pair)
          : "r"(second));
  return pair + first;
}

OPAQUE int clobbers(int a, int b) {
  __asm__ volatile("li a0, 0\nli a1, 0\nli s1, 0\nli ra, 0" ::
                       : "a0", "x11", "s1", "ra", "memory", "cc");
  return a - b;
}

OPAQUE int jumps(int x) {
  int twice;
  __asm__ goto("add %0, %1, %1\nbltz %1, %l[negative]\nbeqz %1, %l[zero]"
               : "=&r"(twice)
               : "r"(x)
               :
               : negative, zero);
  return twice;
negative:
  return twice - 1;
zero:
  return 1000;
}

OPAQUE u32 read_gp(void) {
  u32 value;
  __asm__ volatile("mv %0, gp" : "=r"(value));
  return value;
}

int main(void) {
  CHECK(constants(2049) == 8 + 7 + 2047 + 2048 + 100000);
  CHECK(symbols() == 60);
  CHECK(memory(table) == 35);
  CHECK(table[1] == 1 && table[2] == 35 && table[3] == 41);
  CHECK(outputs(7, 3) == 1004);
  CHECK(wide(0x1ffffffff, 2) == 0x100000001);
  CHECK(floats(1.5f, 0.1) == 0.1 - 1.5);
  CHECK(narrow(255, -32768, table) == 32767 + 1);
  CHECK(named(2, 0x100000010) == 0x800000017);
  CHECK(clobbers(9, 4) == 5);
  CHECK(jumps(4) == 8 && jumps(-4) == -9 && jumps(0) == 1000);

  char here;
  CHECK(stack <= &here && &here < stack + 256);
  u32 saved = global;
  global = 77;
  u32 seen = read_gp();
  global = saved;
  CHECK(seen == 77);
}
