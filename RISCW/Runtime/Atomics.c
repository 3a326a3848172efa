//===-- Atomics.c - The calls that clang makes for _Atomic objects --------===//
//
// The backend lowers the IR's atomic instructions itself, but for a machine
// without the A extension clang writes some accesses as calls. With one thread,
// a plain copy is atomic.
//
//===----------------------------------------------------------------------===//

#include <stdbool.h>
#include <string.h>

// Clang keeps these names for its builtins, so they are given as labels. Each
// call also passes memory orders, which we need not read.
void load(size_t Size, void *Object, void *Old) __asm__("__atomic_load");
void store(size_t Size, void *Object, void *New) __asm__("__atomic_store");
void exchange(size_t Size, char *Object, const char *New,
              char *Old) __asm__("__atomic_exchange");
bool compareExchange(size_t Size, void *Object, void *Expected,
                     void *New) __asm__("__atomic_compare_exchange");
bool isLockFree(void) __asm__("__atomic_is_lock_free");

void load(size_t Size, void *Object, void *Old) { memcpy(Old, Object, Size); }

void store(size_t Size, void *Object, void *New) { memcpy(Object, New, Size); }

void exchange(size_t Size, char *Object, const char *New, char *Old) {
  for (size_t I = 0; I < Size; ++I) {
    char Byte = Object[I]; // New and Old may be the same.
    Object[I] = New[I];
    Old[I] = Byte;
  }
}

bool compareExchange(size_t Size, void *Object, void *Expected, void *New) {
  bool Same = memcmp(Object, Expected, Size) == 0;
  if (Same)
    memcpy(Object, New, Size);
  else
    memcpy(Expected, Object, Size);
  return Same;
}

bool isLockFree(void) { return true; }
