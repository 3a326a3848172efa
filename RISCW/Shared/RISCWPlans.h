//===-- RISCWPlans.h - Rewrites that both selectors make ------------------===//
//
// Each function decides whether a rewrite pays, and returns it as plain data.
// Each selector's combiner or legalizer emits it.
//
//===----------------------------------------------------------------------===//

#ifndef RISCW_SHARED_RISCWPLANS_H
#define RISCW_SHARED_RISCWPLANS_H

#include <cstdint>
#include <optional>

namespace llvm {

class Constant;
class LLVMContext;
class RISCWSubtarget;

namespace RISCW {

/// x * C as (x << Left) + (x << Right), or as their difference.
struct MultiplyPlan {
  unsigned Left;
  unsigned Right;
  bool Subtract;
};

std::optional<MultiplyPlan> planMultiply(uint32_t C, const RISCWSubtarget &STI);

/// Counting the zeros at one end of x. First x is reduced to a key that depends
/// on the count alone: for trailing zeros its lowest set bit, for leading zeros
/// x with every bit below its highest set as well. The count is then the byte
/// Table[key * Factor >> Shift], as the factor keeps all 33 keys apart.
struct CountZerosPlan {
  uint32_t Factor;
  unsigned Shift;
  Constant *Table;
};

CountZerosPlan planCountZeros(bool Leading, LLVMContext &Context);

} // namespace RISCW
} // namespace llvm

#endif
