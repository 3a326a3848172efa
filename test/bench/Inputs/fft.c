// A Q15 signal chain: a FIR filter, a biquad, and an FFT there and back.

#include "bench.h"

#define POINTS 256
#define TAPS 15
typedef int16_t q15;
typedef struct {
  q15 re, im;
} complex_q15;
typedef struct {
  int32_t b0, b1, b2, a1, a2, x1, x2, y1, y2;
} biquad;

static const q15 quarter_sine[POINTS / 4 + 1] = {
    0,     804,   1608,  2410,  3212,  4011,  4808,  5602,  6393,  7179,  7962,
    8739,  9512,  10278, 11039, 11793, 12539, 13279, 14010, 14732, 15446, 16151,
    16846, 17530, 18204, 18868, 19519, 20159, 20787, 21403, 22005, 22594, 23170,
    23731, 24279, 24811, 25329, 25832, 26319, 26790, 27245, 27683, 28105, 28510,
    28898, 29268, 29621, 29956, 30273, 30571, 30852, 31113, 31356, 31580, 31785,
    31971, 32137, 32285, 32412, 32521, 32609, 32678, 32728, 32757, 32767};
q15 taps[TAPS] = {-120, -310, -280, 520, 2100, 3900, 5200, 5700,
                  5200, 3900, 2100, 520, -280, -310, -120};
static q15 raw[POINTS + TAPS], filtered[POINTS];
static complex_q15 bins[POINTS];

static q15 saturate(int32_t x) {
  return x > 32767 ? 32767 : x < -32768 ? -32768 : x;
}

static q15 sine(uint8_t angle) {
  q15 value = quarter_sine[angle & 64 ? 64 - (angle & 63) : angle & 63];
  return angle & 128 ? -value : value;
}

void fir(const q15 *in, q15 *out, int count, const q15 *h, int length) {
  for (int i = 0; i < count; i++) {
    int32_t sum = 1 << 14;
    for (int k = 0; k < length; k++)
      sum += in[i + k] * h[k];
    out[i] = saturate(sum >> 15);
  }
}

void run_biquad(biquad *f, q15 *samples, int count) {
  while (count-- > 0) {
    int32_t x = *samples * 256;
    int64_t sum = (int64_t)f->b0 * x + (int64_t)f->b1 * f->x1 +
                  (int64_t)f->b2 * f->x2 - (int64_t)f->a1 * f->y1 -
                  (int64_t)f->a2 * f->y2;
    f->x2 = f->x1, f->x1 = x, f->y2 = f->y1, f->y1 = sum >> 30;
    *samples++ = saturate(f->y1 / 256);
  }
}

// The forward transform halves at each stage, so that it cannot overflow.
void fft(complex_q15 *x, int inverse) {
  for (int i = 1, j = 0; i < POINTS; i++) {
    int bit = POINTS / 2;
    for (; j & bit; bit >>= 1)
      j ^= bit;
    j |= bit;
    if (i < j) {
      complex_q15 t = x[i];
      x[i] = x[j];
      x[j] = t;
    }
  }
  for (int half = 1, step = POINTS / 2; half < POINTS; half *= 2, step /= 2)
    for (int k = 0; k < half; k++) {
      q15 c = sine(k * step + 64),
          s = inverse ? sine(k * step) : -sine(k * step);
      for (int i = k; i < POINTS; i += 2 * half) {
        complex_q15 a = x[i], b = x[i + half];
        int re = (b.re * c - b.im * s + 16384) >> 15,
            im = (b.re * s + b.im * c + 16384) >> 15;
        x[i].re = (a.re + re) >> !inverse, x[i].im = (a.im + im) >> !inverse;
        x[i + half].re = (a.re - re) >> !inverse,
              x[i + half].im = (a.im - im) >> !inverse;
      }
    }
}

int main(void) {
  static biquad low_pass = {72429549, 144859098, 72429549, -1227265970,
                            443242341};
  for (int frame = 0; frame < 14; frame++) {
    for (int i = 0; i < POINTS + TAPS; i++)
      raw[i] = sine(i * (frame + 2)) / 3 + (q15)random32() / 9;
    fir(raw, filtered, POINTS, taps, TAPS);
    run_biquad(&low_pass, filtered, POINTS);
    for (int i = 0; i < POINTS; i++)
      bins[i] = (complex_q15){filtered[i], 0};
    fft(bins, 0);
    for (int i = 0; i < POINTS / 2; i++)
      note(bins[i].re * bins[i].re + bins[i].im * bins[i].im);
    fft(bins, 1);
    for (int i = 0; i < POINTS; i++)
      CHECK(abs(bins[i].re - filtered[i]) < 600);
  }
  return finish(0xb3f62cda);
}
