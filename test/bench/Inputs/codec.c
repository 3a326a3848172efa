// Lossy codecs: an 8x8 DCT with quantization, and four-bit adaptive DPCM.

#include "bench.h"

#define SIDE 64
#define SAMPLES 6000

static const short basis[8][8] = {
    {1448, 1448, 1448, 1448, 1448, 1448, 1448, 1448},
    {2009, 1703, 1138, 400, -400, -1138, -1703, -2009},
    {1892, 784, -784, -1892, -1892, -784, 784, 1892},
    {1703, -400, -2009, -1138, 1138, 2009, 400, -1703},
    {1448, -1448, -1448, 1448, 1448, -1448, -1448, 1448},
    {1138, -2009, 400, 1703, -1703, -400, 2009, -1138},
    {784, -1892, 1892, -784, -784, 1892, -1892, 784},
    {400, -1138, 1703, -2009, 2009, -1703, 1138, -400}};
unsigned char picture[SIDE][SIDE], decoded[SIDE][SIDE], quantizer[64];
short sound[SAMPLES];
unsigned char packed[SAMPLES / 2];

// Transforms the rows and transposes, so two calls do a whole block.
static void pass(short in[8][8], short out[8][8], int inverse) {
  int row, u, x;
  for (row = 0; row < 8; row++)
    for (u = 0; u < 8; u++) {
      int sum = 2048;
      for (x = 0; x < 8; x++)
        sum += in[row][x] * (inverse ? basis[x][u] : basis[u][x]);
      out[u][row] = sum >> 12;
    }
}

void code_block(int top, int left) {
  short a[8][8], b[8][8];
  int x, y;
  for (y = 0; y < 8; y++)
    for (x = 0; x < 8; x++)
      a[y][x] = picture[top + y][left + x] - 128;
  pass(a, b, 0), pass(b, a, 0);
  for (y = 0; y < 8; y++)
    for (x = 0; x < 8; x++) {
      int q = quantizer[y * 8 + x], v = a[y][x];
      a[y][x] = (v < 0 ? v - q / 2 : v + q / 2) / q * q;
    }
  pass(a, b, 1), pass(b, a, 1);
  for (y = 0; y < 8; y++)
    for (x = 0; x < 8; x++) {
      int v = a[y][x] + 128;
      decoded[top + y][left + x] = v < 0 ? 0 : v > 255 ? 255 : v;
    }
}

struct predictor {
  short value;
  unsigned short step;
};

static short advance(struct predictor *p, unsigned char code) {
  static const unsigned char growth[8] = {57, 57, 57, 57, 77, 102, 128, 153};
  int change = (2 * (code & 7) + 1) * p->step / 8;
  int value = code & 8 ? p->value - change : p->value + change;
  int step = p->step * growth[code & 7] >> 6;
  if (value > 32767)
    value = 32767;
  else if (value < -32768)
    value = -32768;
  if (step < 16)
    step = 16;
  else if (step > 24000)
    step = 24000;
  p->step = step;
  return p->value = value;
}

short encode(const short *in, unsigned char *out, int count) {
  struct predictor p = {0, 16};
  for (int i = 0; i < count; i++) {
    int error = in[i] - p.value, step = p.step;
    unsigned char code = 0;
    if (error < 0)
      code = 8, error = -error;
    if (error >= step)
      code |= 4, error -= step;
    if (error >= step / 2)
      code |= 2, error -= step / 2;
    if (error >= step / 4)
      code |= 1;
    advance(&p, code);
    if (i & 1)
      *out++ |= code << 4;
    else
      *out = code;
  }
  return p.value;
}

int main(void) {
  int i, x, y;
  for (i = 0; i < 64; i++)
    quantizer[i] = 3 + i / 8 + i % 8;
  for (y = 0; y < SIDE; y++)
    for (x = 0; x < SIDE; x++)
      picture[y][x] = x * y / 17 + random32() % 16;
  for (y = 0; y < SIDE; y += 8)
    for (x = 0; x < SIDE; x += 8)
      code_block(y, x);
  for (y = 0; y < SIDE; y++)
    for (x = 0; x < SIDE; x++) {
      CHECK(abs(picture[y][x] - decoded[y][x]) < 20);
      note(decoded[y][x]);
    }
  for (i = 0; i < SAMPLES; i++)
    sound[i] = abs(i % 90 - 45) * (i % 700) - 9000 + random32() % 500;
  short last = encode(sound, packed, SAMPLES);
  struct predictor p = {0, 16};
  for (i = 0; i < SAMPLES; i++)
    note(advance(&p, packed[i / 2] >> i % 2 * 4 & 15));
  CHECK(p.value == last);
  return finish(0xc98b615b);
}
