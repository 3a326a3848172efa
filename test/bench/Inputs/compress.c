// LZ77 with hash chains, then Huffman coding, and both undone.

#include "bench.h"

#define SIZE 12000
#define WINDOW 4096

static uint8_t text[SIZE + 16], tokens[SIZE * 2], bits[SIZE * 2],
    back[SIZE * 2], result[SIZE];
static int16_t head[1024], previous[WINDOW];
static struct node {
  uint32_t weight;
  int16_t parent, child[2];
} tree[511];
static struct {
  uint32_t code;
  uint8_t length;
} codes[256];

size_t lz_pack(const uint8_t *in, int size, uint8_t *out) {
  uint8_t *start = out, *flags = NULL, mask = 0;
  memset(head, -1, sizeof head);
  for (int at = 0; at < size; mask <<= 1) {
    unsigned hash = (in[at] << 6 ^ in[at + 1] << 3 ^ in[at + 2]) % 1024;
    int best = 0, distance = 0, tries = 8;
    for (int old = head[hash]; old >= 0 && at - old < WINDOW && tries--;
         old = previous[old % WINDOW]) {
      int n = 0;
      while (n < 18 && at + n < size && in[old + n] == in[at + n])
        n++;
      if (n > best)
        best = n, distance = at - old;
    }
    previous[at % WINDOW] = head[hash];
    head[hash] = at;
    if (!mask)
      flags = out++, *flags = 0, mask = 1;
    if (best < 3) {
      *out++ = in[at++];
      continue;
    }
    *flags |= mask;
    *out++ = distance;
    *out++ = distance >> 8 << 4 | (best - 3);
    at += best;
  }
  return out - start;
}

void lz_unpack(const uint8_t *in, uint8_t *out, uint8_t *end) {
  for (unsigned flags = 1; out < end; flags >>= 1) {
    if (flags == 1)
      flags = *in++ | 256;
    if (flags & 1) {
      const uint8_t *from = out - (in[0] | (in[1] & 0xf0) << 4);
      for (int n = (in[1] & 15) + 3; n; n--)
        *out++ = *from++;
      in += 2;
    } else
      *out++ = *in++;
  }
}

static int take_lightest(int count) {
  int best = -1;
  for (int i = 0; i < count; i++)
    if (!tree[i].parent && (best < 0 || tree[i].weight < tree[best].weight))
      best = i;
  tree[best].parent = count;
  return best;
}

static void assign(int node, uint32_t code, uint8_t length) {
  if (node < 256) {
    codes[node].code = code, codes[node].length = length;
    return;
  }
  assign(tree[node].child[0], code << 1, length + 1);
  assign(tree[node].child[1], code << 1 | 1, length + 1);
}

size_t huffman_pack(const uint8_t *in, size_t size, uint8_t *out) {
  for (size_t i = 0; i < size; i++)
    tree[in[i]].weight++;
  for (int n = 256; n < 511; n++)
    for (int side = 0; side < 2; side++) {
      tree[n].child[side] = take_lightest(n);
      tree[n].weight += tree[tree[n].child[side]].weight + 1;
    }
  assign(510, 0, 0);
  uint32_t pending = 0, held = 0, written = 0;
  while (size--) {
    pending = pending << codes[*in].length | codes[*in].code;
    for (held += codes[*in++].length; held >= 8; held -= 8)
      out[written++] = pending >> (held - 8);
  }
  out[written++] = pending << (8 - held);
  return written;
}

void huffman_unpack(const uint8_t *in, uint8_t *out, size_t size) {
  for (unsigned at = 0; size; size--) {
    int node = 510;
    for (; node >= 256; at++)
      node = tree[node].child[in[at / 8] >> (7 - at % 8) & 1];
    *out++ = node;
  }
}

int main(void) {
  static const char *const words[] = {"valve ",    "open ", "closed ",
                                      "pressure=", "pump ", "fault\n",
                                      "ok\n",      "the ",  "level "};
  for (int at = 0; at < SIZE;) {
    uint32_t r = random32();
    for (const char *w = words[r % COUNT(words)]; *w; w++)
      text[at++] = *w;
    if (r >> 30 == 0)
      text[at++] = '0' + (r >> 8) % 10;
  }
  size_t size = lz_pack(text, SIZE, tokens);
  note(size);
  note(huffman_pack(tokens, size, bits));
  huffman_unpack(bits, back, size);
  lz_unpack(back, result, result + SIZE);
  CHECK(!memcmp(result, text, SIZE));
  return finish(0x0001c1f0);
}
