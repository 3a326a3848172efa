// Thread-local data must be initialized, aligned, and apart from other data.

static _Thread_local volatile int five = 5;
static _Thread_local _Alignas(64) volatile char zeros[5000];
static volatile int ordinary = 6;

int use_thread_locals(void) {
  for (unsigned i = 0; i < sizeof zeros; ++i)
    if (zeros[i]++ != 0)
      return 0;
  return five == 5 && ordinary == 6 && (unsigned)zeros % 64 == 0;
}
