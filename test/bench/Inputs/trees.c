// An AVL tree, and a cache made of hash chains and a doubly linked list.

#include "bench.h"

typedef struct Node {
  struct Node *left, *right;
  int key;
  signed char height;
} Node;
typedef struct Entry {
  struct Entry *newer, *older, *chain;
  unsigned key;
  unsigned short hits;
} Entry;

static Node nodes[1024], *freeNodes;
static Entry entries[96], *buckets[37], recent = {&recent, &recent};

static int height(const Node *n) { return n ? n->height : 0; }

static Node *update(Node *n) {
  int l = height(n->left), r = height(n->right);
  n->height = 1 + (l > r ? l : r);
  return n;
}

static Node *rotateLeft(Node *n) {
  Node *up = n->right;
  n->right = up->left;
  up->left = update(n);
  return update(up);
}
static Node *rotateRight(Node *n) {
  Node *up = n->left;
  n->left = up->right;
  up->right = update(n);
  return update(up);
}

static Node *balance(Node *n) {
  int lean = height(n->left) - height(n->right);
  if (lean > 1) {
    if (height(n->left->left) < height(n->left->right))
      n->left = rotateLeft(n->left);
    return rotateRight(n);
  }
  if (lean < -1) {
    if (height(n->right->right) < height(n->right->left))
      n->right = rotateRight(n->right);
    return rotateLeft(n);
  }
  return update(n);
}

// Adds the key if it is absent, and removes it if it is present.
Node *toggle(Node *n, int key) {
  if (!n) {
    n = freeNodes, freeNodes = n->left;
    *n = (Node){.key = key, .height = 1};
    return n;
  }
  if (key < n->key)
    n->left = toggle(n->left, key);
  else if (key > n->key)
    n->right = toggle(n->right, key);
  else if (n->left && n->right) {
    Node *next = n->right;
    while (next->left)
      next = next->left;
    n->key = next->key;
    n->right = toggle(n->right, next->key);
  } else {
    Node *child = n->left ? n->left : n->right;
    n->left = freeNodes, freeNodes = n;
    return child;
  }
  return balance(n);
}

int verify(const Node *n, int low, int high) {
  if (!n)
    return 0;
  CHECK(low <= n->key && n->key <= high &&
        abs(height(n->left) - height(n->right)) < 2);
  return 1 + verify(n->left, low, n->key - 1) +
         verify(n->right, n->key + 1, high);
}

static void pushNewest(Entry *e) {
  e->older = recent.older, e->newer = &recent;
  e->older->newer = recent.older = e;
}

unsigned touch(unsigned key) {
  Entry **bucket = &buckets[key % COUNT(buckets)], *e = *bucket;
  while (e && e->key != key)
    e = e->chain;
  if (!e) {
    e = recent.newer;
    for (Entry **link = &buckets[e->key % COUNT(buckets)]; *link;
         link = &(*link)->chain)
      if (*link == e) {
        *link = e->chain;
        break;
      }
    e->key = key, e->hits = 0, e->chain = *bucket, *bucket = e;
  }
  e->newer->older = e->older, e->older->newer = e->newer;
  pushNewest(e);
  return e->hits++;
}

int main(void) {
  Node *root = NULL;
  for (Node *n = nodes; n < nodes + COUNT(nodes); n++)
    n->left = freeNodes, freeNodes = n;
  for (unsigned i = 0; i < COUNT(entries); i++)
    pushNewest(&entries[i]);
  for (int i = 0; i < 4000; i++) {
    uint32_t r = random32();
    root = toggle(root, r % 1000);
    note(touch(r >> 24) + touch(r >> 8 & 63));
    if (i % 400 == 0)
      note(verify(root, 0, 999));
  }
  return finish(0x938ee94d);
}
