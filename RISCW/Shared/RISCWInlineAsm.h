//===-- RISCWInlineAsm.h - Constants in inline assembly -------------------===//
//
// Which constants a constraint takes. RISCWInlineAsm.cpp has the rest.
//
//===----------------------------------------------------------------------===//

#ifndef RISCW_SHARED_RISCWINLINEASM_H
#define RISCW_SHARED_RISCWINLINEASM_H

#include "llvm/CodeGen/MachineOperand.h"

namespace llvm {
class DataLayout;
class Value;
} // namespace llvm

namespace llvm::RISCW {

/// Whether the constraint \p Code takes the number \p Imm.
bool takesImmediate(StringRef Code, int64_t Imm);

/// \p V as a number or a symbol, if the constraint \p Code takes it as one.
std::optional<MachineOperand> getAsmConstant(StringRef Code, const Value *V,
                                             const DataLayout &DL);

} // namespace llvm::RISCW

#endif
