//===-- Counter.cpp - A QEMU plugin that counts instructions --------------===//
//
// `riscw run --count` is a plain run with this plugin loaded. The program and
// its surroundings are the same, so counting cannot change what it does.
//
// The count lives in a file that is mapped into memory. It is therefore right
// however the program ends, even by a fault that takes QEMU with it.
//
//===----------------------------------------------------------------------===//

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

// Debian does not package QEMU's plugin header, so here is what we use of it.
using PluginId = uint64_t;
struct Block;
struct Instruction;
constexpr int ReadsNoRegisters = 0;

extern "C" {
void qemu_plugin_register_vcpu_tb_trans_cb(PluginId,
                                           void (*)(PluginId, Block *));
size_t qemu_plugin_tb_n_insns(const Block *);
Instruction *qemu_plugin_tb_get_insn(const Block *, size_t);
void qemu_plugin_register_vcpu_insn_exec_cb(Instruction *,
                                            void (*)(unsigned, void *), int,
                                            void *);
[[gnu::weak]] void *qemu_plugin_scoreboard_new(size_t);

// QEMU 7 and 8 accept version 1 of the interface. QEMU 9, which added
// scoreboards, accepts nothing before version 2.
int qemu_plugin_version = qemu_plugin_scoreboard_new ? 2 : 1;
}

static uint64_t *Count;

static void onExecute(unsigned Hart, void *Unused) { ++*Count; }

/// QEMU translates each block once, and then runs it any number of times.
static void onTranslate(PluginId Id, Block *Code) {
  for (size_t I = 0, E = qemu_plugin_tb_n_insns(Code); I != E; ++I)
    qemu_plugin_register_vcpu_insn_exec_cb(
        qemu_plugin_tb_get_insn(Code, I), onExecute, ReadsNoRegisters, nullptr);
}

/// The one argument is "count=PATH". PATH gets a uint64_t in the host's order.
extern "C" int qemu_plugin_install(PluginId Id, const void *Info, int Argc,
                                   char **Argv) {
  const char *Equals = Argc == 1 ? std::strchr(Argv[0], '=') : nullptr;
  if (!Equals)
    return -1;
  int File = open(Equals + 1, O_RDWR | O_CREAT | O_TRUNC, 0600);
  if (File < 0 || ftruncate(File, sizeof(*Count)) != 0)
    return -1;
  void *Mapped = mmap(nullptr, sizeof(*Count), PROT_READ | PROT_WRITE,
                      MAP_SHARED, File, 0);
  close(File);
  if (Mapped == MAP_FAILED)
    return -1;

  Count = static_cast<uint64_t *>(Mapped);
  qemu_plugin_register_vcpu_tb_trans_cb(Id, onTranslate);
  return 0;
}
