// jsmn splits JSON into tokens, from whole texts and from texts that end early.

#include "bench.h"

#define JSMN_STATIC
#include <jsmn.h>

static char text[20000], *end;
static jsmntok_t tokens[2000];

static void put(const char *piece) {
  while (*piece)
    *end++ = *piece++;
}

static void put_value(int depth) {
  static const char *const leaves[] = {"true",       "null",          "-12.5e3",
                                       "\"plain\"",  "\"a\\n\\\"b\"", "70000",
                                       "\"\\u00e9\""};
  uint32_t choice = random32();
  if (depth == 0 || choice % 4 == 0) {
    put(leaves[choice / 4 % COUNT(leaves)]);
    return;
  }
  int is_object = choice & 16;
  put(is_object ? "{" : "[");
  for (int left = choice / 32 % 4; left >= 0; --left) {
    put(is_object ? "\n  \"name\": " : "");
    put_value(depth - 1);
    put(left ? ", " : "");
  }
  put(is_object ? "}" : "]");
}

int main(void) {
  for (int round = 0; round < 60; ++round) {
    end = text;
    put("[");
    put_value(4);
    put("]");

    jsmn_parser parser;
    jsmn_init(&parser);
    CHECK(jsmn_parse(&parser, text, end - text - 1, tokens, COUNT(tokens)) ==
          JSMN_ERROR_PART);
    jsmn_init(&parser);
    int count = jsmn_parse(&parser, text, end - text, tokens, COUNT(tokens));
    CHECK(count > 1 && tokens[0].type == JSMN_ARRAY);
    for (int i = 0; i < count; ++i)
      note(tokens[i].start + tokens[i].end * 7 + tokens[i].size);
  }
  return finish(0x6112c25d);
}
