// Shortest paths by two methods that must agree, and a minimum spanning tree.

#include "bench.h"

enum { Vertices = 48, Edges = 400, Far = 0x3fff };

static struct edge {
  uint8_t from, to;
  uint16_t cost;
  int16_t next;
} edges[Edges];
static int16_t first_edge[Vertices];
static uint16_t all_pairs[Vertices][Vertices];
static struct item {
  int priority, value;
} heap[Edges + 2];
static int heap_size, leader[Vertices];

static void push(struct item item) {
  int i = ++heap_size;
  for (; i > 1 && heap[i / 2].priority > item.priority; i /= 2)
    heap[i] = heap[i / 2];
  heap[i] = item;
}

static struct item pop(void) {
  struct item top = heap[1], last = heap[heap_size--];
  int i = 1, child;
  while ((child = 2 * i) <= heap_size) {
    if (child < heap_size && heap[child + 1].priority < heap[child].priority)
      child++;
    if (last.priority <= heap[child].priority)
      break;
    heap[i] = heap[child], i = child;
  }
  heap[i] = last;
  return top;
}

void dijkstra(int source, int *distance) {
  for (int v = 0; v < Vertices; v++)
    distance[v] = Far;
  distance[source] = 0;
  push((struct item){0, source});
  while (heap_size) {
    struct item near = pop();
    if (near.priority > distance[near.value])
      continue;
    for (int e = first_edge[near.value]; e != -1; e = edges[e].next) {
      int through = near.priority + edges[e].cost;
      if (through < distance[edges[e].to]) {
        distance[edges[e].to] = through;
        push((struct item){through, edges[e].to});
      }
    }
  }
}

void floyd_warshall(void) {
  for (int i = 0; i < Vertices; i++)
    for (int j = 0; j < Vertices; j++)
      all_pairs[i][j] = i == j ? 0 : Far;
  for (const struct edge *e = edges; e != edges + Edges; e++)
    if (e->cost < all_pairs[e->from][e->to])
      all_pairs[e->from][e->to] = e->cost;
  for (int k = 0; k < Vertices; k++)
    for (int i = 0; i < Vertices; i++)
      for (int j = 0; j < Vertices; j++)
        if (all_pairs[i][k] + all_pairs[k][j] < all_pairs[i][j])
          all_pairs[i][j] = all_pairs[i][k] + all_pairs[k][j];
}

static int find(int v) {
  return leader[v] == v ? v : (leader[v] = find(leader[v]));
}

int kruskal(void) {
  int total = 0;
  for (int v = 0; v < Vertices; v++)
    leader[v] = v;
  for (int e = 0; e < Edges; e++)
    push((struct item){edges[e].cost, e});
  while (heap_size) {
    const struct edge *e = &edges[pop().value];
    int a = find(e->from), b = find(e->to);
    if (a != b)
      leader[a] = b, total += e->cost;
  }
  return total;
}

int main(void) {
  int distance[Vertices];
  memset(first_edge, -1, sizeof first_edge);
  for (int e = 0; e < Edges; e++) {
    uint32_t r = random32();
    int from = r % Vertices;
    edges[e] = (struct edge){from, (r >> 10) % Vertices, 1 + (r >> 24),
                             first_edge[from]};
    first_edge[from] = e;
  }
  floyd_warshall();
  for (int source = 0; source < Vertices; source++) {
    dijkstra(source, distance);
    for (int v = 0; v < Vertices; v++) {
      CHECK(distance[v] == all_pairs[source][v]);
      note(distance[v]);
    }
  }
  note(kruskal());
  return finish(0xaef0891e);
}
