//===-- Limits.h - How much an input may ask for --------------------------===//
//
// A few bytes of assembly can ask for terabytes or for an endless loop, and
// LLVM's parser would oblige.
//
//===----------------------------------------------------------------------===//

#ifndef RISCW_TOOLS_RISCW_MC_LIMITS_H
#define RISCW_TOOLS_RISCW_MC_LIMITS_H

#include "llvm/Support/Error.h"
#include "llvm/Support/raw_ostream.h"

namespace llvm {
class MCContext;
} // namespace llvm

namespace riscw::mc {

/// Reports \p Failure and exits. Output is still in memory, and so is lost.
[[noreturn]] void fail(llvm::Error Failure);

/// From now on, running out of time or memory is an error like any other.
void limitTimeAndMemory();

/// Reports an expression so long that parsing it could overflow the stack.
void checkExpressions(llvm::StringRef Text, llvm::MCContext &Ctx);

/// Gathers the output in memory, up to a limit.
class Output : public llvm::raw_pwrite_stream {
public:
  Output() { SetUnbuffered(); }
  std::string Bytes;

private:
  void write_impl(const char *Data, size_t Size) override;
  void pwrite_impl(const char *Data, size_t Size, uint64_t Offset) override {
    Bytes.replace(Offset, Size, Data, Size);
  }
  uint64_t current_pos() const override { return Bytes.size(); }
};

} // namespace riscw::mc

#endif
