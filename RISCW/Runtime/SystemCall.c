//===-- SystemCall.c - Asking QEMU to do something ------------------------===//
//
// The number goes in a7 and the arguments in a0 to a4. The result comes back in
// a0, where -4095 to -1 are error codes.
//
//===----------------------------------------------------------------------===//

#include "SystemCall.h"
#include <errno.h>

static int translateError(long LinuxError) {
  switch (LinuxError) {
  case 36:
    return ENAMETOOLONG;
  case 38:
    return ENOSYS;
  case 39:
    return ENOTEMPTY;
  case 40:
    return ELOOP;
  case 75:
    return EOVERFLOW;
  default: // Every Unix agrees on the codes up to ERANGE.
    return LinuxError <= ERANGE ? (int)LinuxError : EIO;
  }
}

long __riscw_call(long A0, long A1, long A2, long A3, long A4,
                  enum SystemCall Number) {
  register long Result __asm__("a0") = A0;
  register long R1 __asm__("a1") = A1;
  register long R2 __asm__("a2") = A2;
  register long R3 __asm__("a3") = A3;
  register long R4 __asm__("a4") = A4;
  register long R7 __asm__("a7") = Number;
  __asm__ volatile("ecall"
                   : "+r"(Result)
                   : "r"(R1), "r"(R2), "r"(R3), "r"(R4), "r"(R7)
                   : "memory");
  if (Result >= 0 || Result < -4095)
    return Result;
  errno = translateError(-Result);
  return -1;
}
