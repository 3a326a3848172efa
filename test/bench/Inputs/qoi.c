// The QOI library packs a picture, and unpacks it again.

#include "bench.h"

#define QOI_IMPLEMENTATION
#define QOI_NO_STDIO
#include <qoi.h>

enum { Width = 120, Height = 90 };
static uint8_t pixels[Height][Width][4];

// Flat bands, slopes and noise each need other codes of the format.
static void paint(void) {
  for (int y = 0; y < Height; ++y)
    for (int x = 0; x < Width; ++x) {
      uint32_t noise = y % 9 == 0 ? random32() : 0;
      int shade = y % 3 == 0 ? x / 16 * 40 : x * (y % 7);
      for (int channel = 0; channel < 3; ++channel)
        pixels[y][x][channel] = shade + channel * y + (noise >> 8 * channel);
      pixels[y][x][3] = noise % 5 == 1 ? 128 : 255;
    }
}

int main(void) {
  paint();
  for (int channels = 3; channels <= 4; ++channels) {
    qoi_desc format = {Width, Height, channels, QOI_SRGB}, found;
    int size;
    uint8_t *packed = qoi_encode(pixels, &format, &size);
    CHECK(packed);
    uint8_t *unpacked = qoi_decode(packed, size, &found, channels);
    CHECK(unpacked && found.width == Width && found.height == Height);
    for (int i = 0; i < Width * Height * channels; ++i)
      CHECK(unpacked[i] == ((uint8_t *)pixels)[i]);
    note(size);
    free(packed);
    free(unpacked);
  }
  return finish(0x0011bfc1);
}
