//===-- RISCW.h - The way into the backend --------------------------------===//
//
// All that a program needs in order to compile for RISCW.
//
//===----------------------------------------------------------------------===//

#ifndef RISCW_TARGET_RISCW_H
#define RISCW_TARGET_RISCW_H

namespace llvm {

/// Adds the target "riscw" to LLVM's registry. Use it with a riscv32 triple.
void initializeRISCWTarget();

} // namespace llvm

#endif
