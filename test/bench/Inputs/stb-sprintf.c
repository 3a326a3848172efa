// stb_sprintf formats integers, strings and doubles.

#include "bench.h"

#define STB_SPRINTF_IMPLEMENTATION
#include <stb/stb_sprintf.h>

static char text[256];

static void note_text(int length) {
  for (int i = 0; i < length; ++i)
    note(text[i]);
}

int main(void) {
  static const char *const names[] = {"idle", "charging", "on", "overheated"};
  for (int i = 0; i < 500; ++i) {
    unsigned x = random32() >> i % 29;
    note_text(stbsp_snprintf(
        text, sizeof text, "%d %+12d %#x %-8o|%'u %b %12s|%-6.3s|%c", x, -x, x,
        x, x, x & 1023, names[x & 3], names[i & 3], 'a' + i % 26));
    if (i % 16 == 0)
      note_text(stbsp_snprintf(text, sizeof text, "%lld %020llX %.3f %g",
                               x * -77777ll, x * 99999ull, x / 7.0, x * 1e-12));
  }
  return finish(0x80404844);
}
