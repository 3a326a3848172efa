// A small display driver: lines, discs and blending in RGB565, with a flood fill.

#include "bench.h"

#define WIDTH 120
#define HEIGHT 80

typedef struct {
  int16_t x, y;
} point_t;
typedef struct {
  point_t min, max;
} rect_t;
typedef struct {
  uint8_t r, g, b, a;
} color_t;

static struct {
  rect_t clip;
  color_t pen;
  uint32_t drawn;
  uint16_t pixels[HEIGHT][WIDTH];
} screen;

static uint8_t blend(uint8_t over, uint8_t under, uint8_t alpha) {
  return (over * alpha + under * (255 - alpha)) / 255;
}

static int inside(const rect_t *r, int x, int y) {
  return x >= r->min.x && x <= r->max.x && y >= r->min.y && y <= r->max.y;
}

void plot(int16_t x, int16_t y) {
  if (!inside(&screen.clip, x, y))
    return;
  uint16_t old = screen.pixels[y][x];
  color_t c = screen.pen;
  if (c.a != 255) {
    c.r = blend(c.r, old >> 8 & 0xf8, c.a);
    c.g = blend(c.g, old >> 3 & 0xfc, c.a);
    c.b = blend(c.b, old << 3, c.a);
  }
  screen.pixels[y][x] = (c.r & 0xf8) << 8 | (c.g & 0xfc) << 3 | c.b >> 3;
  screen.drawn++;
}

void line(point_t from, point_t to) {
  int16_t dx = abs(to.x - from.x), dy = abs(to.y - from.y), error = dx - dy;
  int8_t sx = from.x < to.x ? 1 : -1, sy = from.y < to.y ? 1 : -1;
  while (plot(from.x, from.y), from.x != to.x || from.y != to.y) {
    int16_t twice = 2 * error;
    if (twice > -dy)
      error -= dy, from.x += sx;
    if (twice < dx)
      error += dx, from.y += sy;
  }
}

static unsigned square_root(unsigned n) {
  unsigned root = 0;
  for (unsigned bit = 1 << 14; bit; bit >>= 2)
    if (n >= root + bit)
      n -= root + bit, root = root / 2 + bit;
    else
      root /= 2;
  return root;
}

void disc(point_t centre, uint8_t radius) {
  for (int y = -radius; y <= radius; y++)
    for (int half = square_root(radius * radius - y * y), x = -half; x <= half;
         x++)
      plot(centre.x + x, centre.y + y);
}

unsigned flood(point_t start, uint16_t colour) {
  static point_t queue[WIDTH * HEIGHT];
  uint16_t old = screen.pixels[start.y][start.x];
  unsigned head = 0, tail = 0;
  if (old == colour)
    return 0;
  screen.pixels[start.y][start.x] = colour;
  for (queue[tail++] = start; head < tail; head++)
    for (int side = 0; side < 4; side++) {
      point_t p = queue[head];
      p.x += (side == 0) - (side == 1), p.y += (side == 2) - (side == 3);
      if (inside(&screen.clip, p.x, p.y) && screen.pixels[p.y][p.x] == old) {
        screen.pixels[p.y][p.x] = colour;
        queue[tail++] = p;
      }
    }
  return tail;
}

static point_t somewhere(void) {
  uint32_t r = random32();
  return (point_t){r % (WIDTH + 20) - 10, (r >> 16) % (HEIGHT + 20) - 10};
}

int main(void) {
  screen.clip = (rect_t){{2, 2}, {WIDTH - 3, HEIGHT - 3}};
  CHECK(flood((point_t){9, 9}, 0x1234) == (WIDTH - 4) * (HEIGHT - 4));
  for (int i = 0; i < 120; i++) {
    uint32_t r = random32();
    point_t p = somewhere();
    screen.pen = (color_t){r, r >> 8, r >> 16, i % 4 ? r >> 24 : 255};
    if (i % 3)
      line(p, somewhere());
    else
      disc(p, r % 18);
  }
  for (int y = 0; y < HEIGHT; y++)
    for (int x = 0; x < WIDTH; x++)
      note(screen.pixels[y][x]);
  note(screen.drawn);
  return finish(0x8352d2cb);
}
