// uthash counts words in a hash table, sorts the table and thins it out.

#include "bench.h"

#include <uthash.h>

struct Word {
  char text[16];
  int count;
  UT_hash_handle hh;
};

static struct Word words[1500];

static int by_count(const struct Word *a, const struct Word *b) {
  return b->count - a->count;
}

// The same number always gives the same word. Returns its length.
static unsigned spell(char *text, uint32_t number) {
  unsigned length = 4 + number % 11;
  for (unsigned i = 0; i < length; ++i)
    text[i] = 'a' + (number >> i % 4 * 3) % 8 + i;
  return length;
}

int main(void) {
  struct Word *table = NULL, *word, *next, *unused = words;
  for (int i = 0; i < 4000; ++i) {
    char text[16];
    unsigned length = spell(text, random32() % COUNT(words));
    HASH_FIND(hh, table, text, length, word);
    if (!word) {
      word = unused++;
      memcpy(word->text, text, length);
      HASH_ADD(hh, table, text, length, word);
    }
    ++word->count;
  }

  HASH_SORT(table, by_count);
  int total = 0;
  HASH_ITER(hh, table, word, next) {
    CHECK(!next || next->count <= word->count);
    total += word->count;
    note(word - words);
    if (word->count < 3)
      HASH_DEL(table, word);
  }
  CHECK(total == 4000);
  note(HASH_COUNT(table));
  return finish(0xf5f3ae96);
}
