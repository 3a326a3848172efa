// Writes random JSON, parses it into a tree, and writes the tree out again.

#include "bench.h"
#include <stdbool.h>

typedef enum {
  JSON_WORD,
  JSON_NUMBER,
  JSON_STRING,
  JSON_ARRAY,
  JSON_OBJECT
} json_kind;
typedef struct json {
  json_kind kind : 4;
  unsigned length : 12;
  union {
    int number;
    const char *text;
    struct json *first;
  };
  struct json *next;
} json;
typedef struct {
  const char *at;
  json *free, *end;
} parser;

static const char *const words[] = {"null", "true", "false"};
static char *out;

static void put_text(const char *s) {
  while (*s)
    *out++ = *s++;
}
static void put_number(int n) {
  if (n < 0)
    *out++ = '-', n = -n;
  if (n > 9)
    put_number(n / 10);
  *out++ = '0' + n % 10;
}

static void invent(int depth) {
  static const char *const strings[] = {"\"id\"", "\"temperature\"",
                                        "\"a \\\"b\\\"\"", "\"line\\n\""};
  uint32_t r = random32();
  int kind = depth > 3 ? 4 : r % (depth ? 6 : 3);
  r >>= 8;
  if (kind == 0)
    put_text(words[r % 3]);
  else if (kind == 1)
    put_number((int)(r >> r % 20) - 300);
  else if (kind == 2)
    put_text(strings[r % 4]);
  else {
    *out++ = kind == 3 ? '[' : '{';
    for (int n = r % 4 + 2; n--;) {
      if (kind != 3)
        put_text(strings[(r + n) % 4]), put_text(": ");
      invent(depth - 1);
      if (n)
        put_text(", ");
    }
    *out++ = kind == 3 ? ']' : '}';
  }
}

static bool eat(parser *p, char c) {
  while (*p->at == ' ' || *p->at == '\t' || *p->at == '\n' || *p->at == '\r')
    p->at++;
  if (*p->at != c)
    return false;
  p->at++;
  return true;
}

json *parse(parser *p) {
  if (p->free == p->end)
    goto bad;
  json *value = p->free++;
  value->next = NULL;
  if (eat(p, '"')) {
    value->kind = JSON_STRING, value->text = p->at;
    for (; *p->at != '"'; p->at++)
      if ((unsigned char)*p->at < ' ' || (*p->at == '\\' && !*++p->at))
        goto bad;
    value->length = p->at++ - value->text;
    return value;
  }
  switch (*p->at) {
  case '[':
  case '{': {
    bool object = *p->at++ == '{';
    json **link = &value->first;
    value->kind = object ? JSON_OBJECT : JSON_ARRAY;
    do {
      if (!(*link = parse(p)))
        goto bad;
      if (object) {
        if ((*link)->kind != JSON_STRING || !eat(p, ':'))
          goto bad;
        link = &(*link)->next;
        if (!(*link = parse(p)))
          goto bad;
      }
      link = &(*link)->next;
    } while (eat(p, ','));
    return eat(p, object ? '}' : ']') ? value : NULL;
  }
  case 'n':
  case 't':
  case 'f':
    value->kind = JSON_WORD, value->number = *p->at == 'n'   ? 0
                                             : *p->at == 't' ? 1
                                                             : 2;
    for (const char *w = words[value->number]; *w; w++)
      if (*p->at++ != *w)
        goto bad;
    return value;
  default: {
    bool negative = eat(p, '-');
    int n = 0;
    if (*p->at < '0' || *p->at > '9')
      goto bad;
    while (*p->at >= '0' && *p->at <= '9')
      n = n * 10 + (*p->at++ - '0');
    value->kind = JSON_NUMBER, value->number = negative ? -n : n;
    return value;
  }
  }
bad:
  return NULL;
}

void print(const json *value) {
  switch (value->kind) {
  case JSON_WORD:
    put_text(words[value->number]);
    break;
  case JSON_NUMBER:
    put_number(value->number);
    break;
  case JSON_STRING:
    *out++ = '"';
    for (int i = 0; i < value->length; i++)
      *out++ = value->text[i];
    *out++ = '"';
    break;
  default: {
    bool object = value->kind == JSON_OBJECT, key = object;
    *out++ = object ? '{' : '[';
    for (const json *item = value->first; item;
         item = item->next, key ^= object) {
      print(item);
      if (item->next)
        put_text(key ? ": " : ", ");
    }
    *out++ = object ? '}' : ']';
  }
  }
}

int main(void) {
  static char original[20000], copy[20000];
  static json pool[2000];
  for (int i = 0; i < 50; i++) {
    out = original, invent(4), *out = 0;
    parser p = {original, pool, pool + COUNT(pool)};
    json *root = parse(&p);
    CHECK(root);
    out = copy, print(root), *out = 0;
    for (int at = 0; original[at] || copy[at]; at++)
      CHECK(original[at] == copy[at]);
    note(p.free - pool);
  }
  return finish(0x193ad4dc);
}
