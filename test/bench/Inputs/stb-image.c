// stb_image_write makes a PNG file in memory, and stb_image reads it back.

#include "bench.h"

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
#define STB_IMAGE_WRITE_STATIC
#define STB_IMAGE_STATIC
#define STBI_ONLY_PNG
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_NO_THREAD_LOCALS
// A bump allocator keeps the work out of the C library.
static _Alignas(8) char arena[1 << 22];
static size_t used;
static void *allocate(size_t size) {
  void *block = arena + used;
  used += (size + 7) & -8;
  CHECK(used <= sizeof arena);
  return block;
}
static void *grow(void *old, size_t old_size, size_t size) {
  return old ? memcpy(allocate(size), old, old_size) : allocate(size);
}
#define STBI_MALLOC allocate
#define STBIW_MALLOC allocate
#define STBI_REALLOC_SIZED grow
#define STBIW_REALLOC_SIZED grow
#define STBI_FREE(block) ((void)(block))
#define STBIW_FREE STBI_FREE
#include <stb/stb_image.h>
#include <stb/stb_image_write.h>

enum { Width = 61, Height = 47 };
static uint8_t pixels[Height][Width][4];

int main(void) {
  for (int y = 0; y < Height; ++y)
    for (int x = 0; x < Width; ++x) {
      uint8_t *p = pixels[y][x];
      p[0] = 4 * x, p[1] = x * y, p[2] = y < 20 ? 7 : random32(),
      p[3] = x / 8 % 2 ? 255 : y;
    }
  int size, width, height, channels;
  uint8_t *file =
      stbi_write_png_to_mem((uint8_t *)pixels, 0, Width, Height, 4, &size);
  CHECK(file);
  uint8_t *loaded =
      stbi_load_from_memory(file, size, &width, &height, &channels, 0);
  CHECK(loaded && width == Width && height == Height && channels == 4);
  CHECK(!memcmp(loaded, pixels, sizeof pixels));
  note(size);
  return finish(0x000017b9);
}
