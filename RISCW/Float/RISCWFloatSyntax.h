//===-- RISCWFloatSyntax.h - The operands of F, in text and bits ----------===//
//
// The assembler, the printer and the disassembler share these.
//
//===----------------------------------------------------------------------===//

#ifndef RISCW_FLOAT_RISCWFLOATSYNTAX_H
#define RISCW_FLOAT_RISCWFLOATSYNTAX_H

#include "llvm/ADT/StringRef.h"
#include "llvm/MC/MCRegister.h"

namespace llvm::RISCW {

/// By their encoding. Two numbers are reserved.
inline constexpr StringLiteral RoundingModeNames[] = {
    "rne", "rtz", "rdn", "rup", "rmm", "", "", "dyn"};

inline bool isRoundingMode(uint32_t Number) {
  return Number < std::size(RoundingModeNames) &&
         !RoundingModeNames[Number].empty();
}

/// The register that assembly calls \p Name ("fa0", "f10"), if there is one.
MCRegister findFloatRegister(StringRef Name);

} // namespace llvm::RISCW

#endif
