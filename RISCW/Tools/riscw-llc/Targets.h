//===-- Targets.h - Choose a backend --------------------------------------===//
//
// Which backend compiles the input, and whether it can.
//
//===----------------------------------------------------------------------===//

#ifndef RISCW_TOOLS_RISCW_LLC_TARGETS_H
#define RISCW_TOOLS_RISCW_LLC_TARGETS_H

#include "llvm/Target/TargetMachine.h"
#include <memory>

namespace riscw::llc {

/// Registers the name of every backend, which is all that `--version` needs.
void registerTargetNames();

/// Starts the backend that -march and the triple ask for. \p Requested is
/// -mtriple or else the module's triple, and may be empty.
std::unique_ptr<llvm::TargetMachine>
createTargetMachine(llvm::StringRef Requested, llvm::CodeGenOptLevel Level);

/// Fails unless IR that was made for \p MadeFor suits \p TM.
void checkArchitecture(const llvm::Triple &MadeFor,
                       const llvm::TargetMachine &TM);

/// Fails if \p M asks RISCW for an ABI that it does not have.
void checkABI(const llvm::Module &M, const llvm::TargetMachine &TM);

} // namespace riscw::llc

#endif
