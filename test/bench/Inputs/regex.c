// Regular expressions matched in two ways that must agree: by backtracking, and
// by keeping the set of live positions in the bits of a word.

#include "bench.h"

struct atom {
  unsigned char set[32];
  char optional, repeats;
};
struct regex {
  int count;
  struct atom atoms[31];
};

#define HAS(atom, c) ((atom)->set[(unsigned char)(c) >> 3] & 1 << ((c) & 7))

static void include(struct atom *a, int from, int to) {
  for (; from <= to; from++)
    a->set[from >> 3] |= 1 << (from & 7);
}

void compile(struct regex *re, const char *p) {
  struct atom *a = re->atoms;
  memset(re, 0, sizeof *re);
  for (; *p; p++)
    switch (*p) {
    case '*':
      a[-1].optional = a[-1].repeats = 1;
      break;
    case '+':
      a[-1].repeats = 1;
      break;
    case '?':
      a[-1].optional = 1;
      break;
    case '.':
      include(a++, 1, 127);
      break;
    case '[': {
      int negated = *++p == '^';
      for (p += negated; *p != ']'; p++)
        if (p[1] == '-')
          include(a, p[0], p[2]), p += 2;
        else
          include(a, *p, *p);
      if (negated)
        for (int i = 0; i < 32; i++)
          a->set[i] = ~a->set[i];
      a++;
      break;
    }
    case '\\':
      p++; // Falls through.
    default:
      include(a++, *p, *p);
    }
  re->count = a - re->atoms;
}

static int match_here(const struct atom *a, const struct atom *end,
                      const char *s) {
  if (a == end)
    return 1;
  if (*s && HAS(a, *s)) {
    if (a->repeats && match_here(a, end, s + 1))
      return 1;
    if (match_here(a + 1, end, s + 1))
      return 1;
  }
  return a->optional && match_here(a + 1, end, s);
}

int backtrack(const struct regex *re, const char *s) {
  do
    if (match_here(re->atoms, re->atoms + re->count, s))
      return 1;
  while (*s++);
  return 0;
}

int simulate(const struct regex *re, const char *s) {
  for (uint32_t live = 1;; s++) {
    uint32_t next = 1;
    for (int i = 0; i < re->count; i++) {
      const struct atom *a = &re->atoms[i];
      if (!(live & 1u << i))
        continue;
      if (a->optional)
        live |= 2u << i;
      if (HAS(a, *s))
        next |= (a->repeats ? 3u : 2u) << i;
    }
    if (live >> re->count)
      return 1;
    if (!*s)
      return 0;
    live = next;
  }
}

int main(void) {
  static const char *const patterns[] = {"[a-e]+@[a-e]+\\.[a-e][a-e]",
                                         "-?[0-9]+\\.[0-9]*e", "a.*b.*cd",
                                         " [^ ]*[0-9][0-9] ", "ab?c?d+e"};
  static char lines[60][48];
  static struct regex re;
  for (int i = 0; i < 60; i++)
    for (int j = 0; j < 47; j++)
      lines[i][j] = "abcdeabcde0129.@- "[random32() % 18];
  for (unsigned p = 0; p < COUNT(patterns); p++) {
    compile(&re, patterns[p]);
    for (int i = 0; i < 60; i++) {
      int found = backtrack(&re, lines[i]);
      CHECK(found == simulate(&re, lines[i]));
      note(found);
    }
  }
  return finish(0x0238578e);
}
