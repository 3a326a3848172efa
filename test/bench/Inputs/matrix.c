// Matrices: a Q16 product, a linear solver, and a layer of an 8-bit neural net.

#include "bench.h"

#define N 20
typedef int32_t fixed;
typedef struct {
  int rows, columns;
  fixed *cells;
} matrix;
#define AT(m, r, c) ((m)->cells[(r) * (m)->columns + (c)])

static fixed times(fixed a, fixed b) { return ((int64_t)a * b + 0x8000) >> 16; }

void product(matrix *out, const matrix *a, const matrix *b) {
  for (int r = 0; r < a->rows; r++)
    for (int c = 0; c < b->columns; c++) {
      int64_t sum = 0;
      for (int k = 0; k < a->columns; k++)
        sum += (int64_t)AT(a, r, k) * AT(b, k, c);
      AT(out, r, c) = sum / 65536;
    }
}

// Gauss-Jordan elimination. The diagonal dominates, so it needs no pivoting.
void solve(matrix *a, matrix *b) {
  for (int p = 0; p < a->rows; p++) {
    fixed reciprocal = 0xffffffffu / AT(a, p, p);
    for (int c = p; c < a->columns; c++)
      AT(a, p, c) = times(AT(a, p, c), reciprocal);
    for (int c = 0; c < b->columns; c++)
      AT(b, p, c) = times(AT(b, p, c), reciprocal);
    for (int r = 0; r < a->rows; r++) {
      fixed factor = AT(a, r, p);
      if (r == p || !factor)
        continue;
      for (int c = p; c < a->columns; c++)
        AT(a, r, c) -= times(factor, AT(a, p, c));
      for (int c = 0; c < b->columns; c++)
        AT(b, r, c) -= times(factor, AT(b, p, c));
    }
  }
}

static int8_t input[N][N][4], weights[6][3][3][4], output[N - 2][N - 2][6];

void convolve(int zero_point, int32_t scale, int shift) {
  for (int y = 0; y < N - 2; y++)
    for (int x = 0; x < N - 2; x++)
      for (int filter = 0; filter < 6; filter++) {
        int32_t sum = 0;
        for (int dy = 0; dy < 3; dy++)
          for (int dx = 0; dx < 3; dx++)
            for (int c = 0; c < 4; c++)
              sum += (input[y + dy][x + dx][c] - zero_point) *
                     weights[filter][dy][dx][c];
        sum = (int64_t)sum * scale >> shift;
        output[y][x][filter] = sum < 0 ? 0 : sum > 127 ? 127 : sum;
      }
}

static void randomize(void *bytes, size_t size) {
  for (size_t i = 0; i < size; i++)
    ((int8_t *)bytes)[i] = random32();
}

int main(void) {
  static fixed cells[3][N * N];
  matrix a = {N, N, cells[0]}, x = {N, N, cells[1]}, b = {N, N, cells[2]};
  for (int trial = 0; trial < 3; trial++) {
    for (int i = 0; i < N * N; i++) {
      a.cells[i] = (int16_t)random32() + (i % (N + 1) ? 0 : 12 << 16);
      x.cells[i] = (int32_t)random32() >> 13;
    }
    product(&b, &a, &x);
    solve(&a, &b);
    for (int i = 0; i < N * N; i++) {
      CHECK(abs(b.cells[i] - x.cells[i]) < 256);
      note(b.cells[i]);
    }
  }
  randomize(input, sizeof input);
  randomize(weights, sizeof weights);
  uint32_t r = random32();
  convolve(r % 8, 0x5a000000 + r % 1000, 38 + (r >> 31));
  for (size_t i = 0; i < sizeof output; i++)
    note(((int8_t *)output)[i]);
  return finish(0x0e466426);
}
