// A QEMU plugin that counts executed instructions by block. At the exit it
// writes "block ADDRESS INSTRUCTIONS" for each to standard error.

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

// Debian does not package QEMU's plugin header, so here is what we use of it.
void qemu_plugin_register_vcpu_tb_trans_cb(uint64_t,
                                           void (*)(uint64_t, void *));
void qemu_plugin_register_vcpu_tb_exec_cb(void *, void (*)(unsigned, void *),
                                          int, void *);
void qemu_plugin_register_atexit_cb(uint64_t, void (*)(uint64_t, void *),
                                    void *);
size_t qemu_plugin_tb_n_insns(const void *);
uint64_t qemu_plugin_tb_vaddr(const void *);
__attribute__((weak)) void *qemu_plugin_scoreboard_new(size_t);

// QEMU 9, which added scoreboards, accepts nothing before version 2.
int qemu_plugin_version;
__attribute__((constructor)) static void choose_version(void) {
  qemu_plugin_version = qemu_plugin_scoreboard_new ? 2 : 1;
}

static struct block {
  unsigned long long address, length, runs;
  struct block *next;
} *blocks;

static void on_execute(unsigned hart, void *block) {
  ++((struct block *)block)->runs;
}

static void on_translate(uint64_t id, void *code) {
  struct block *block = malloc(sizeof *block);
  if (!block)
    abort();
  *block = (struct block){qemu_plugin_tb_vaddr(code),
                          qemu_plugin_tb_n_insns(code), 0, blocks};
  blocks = block;
  qemu_plugin_register_vcpu_tb_exec_cb(code, on_execute, 0, block);
}

static void on_end(uint64_t id, void *unused) {
  for (struct block *b = blocks; b; b = b->next)
    fprintf(stderr, "block %llu %llu\n", b->address, b->length * b->runs);
}

int qemu_plugin_install(uint64_t id, const void *info, int argc, char **argv) {
  qemu_plugin_register_vcpu_tb_trans_cb(id, on_translate);
  qemu_plugin_register_atexit_cb(id, on_end, NULL);
  return 0;
}
