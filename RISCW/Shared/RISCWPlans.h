//===-- RISCWPlans.h - Rewrites that both combiners make ------------------===//
//
// Each function decides whether a rewrite pays, and returns it as plain data.
// SelectionDAG/RISCWDAGCombine.cpp and GlobalISel/RISCWCombineRules.cpp emit
// it.
//
//===----------------------------------------------------------------------===//

#ifndef RISCW_SHARED_RISCWPLANS_H
#define RISCW_SHARED_RISCWPLANS_H

#include <cstdint>
#include <optional>

namespace llvm {

class RISCWSubtarget;

namespace RISCW {

/// x * C as (x << Left) + (x << Right), or as their difference.
struct MultiplyPlan {
  unsigned Left;
  unsigned Right;
  bool Subtract;
};

std::optional<MultiplyPlan> planMultiply(uint32_t C, const RISCWSubtarget &STI);

} // namespace RISCW
} // namespace llvm

#endif
