// What the code from signatures.py needs. COMPILER names whoever builds it.

#include <stdarg.h>

#define PASTE(compiler, name) compiler##_##name
#define EXPAND(compiler, name) PASTE(compiler, name)
#define MINE(name) EXPAND(COMPILER, name)
#define ALL(name) dag_##name, global_##name, upstream_##name, gcc_##name

_Noreturn void fail(int line);
#define CHECK(condition) ((condition) ? (void)0 : fail(__LINE__))

// Obliges the function to save these registers. s0 may be its frame pointer,
// and s1 its base pointer.
#define CLOBBER()                                                              \
  __asm__ volatile(".irp n, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11\n"                  \
                   "li s\\n, -1\n"                                             \
                   ".endr" ::                                                  \
                       : "s2", "s3", "s4", "s5", "s6", "s7", "s8", "s9",       \
                         "s10", "s11")
