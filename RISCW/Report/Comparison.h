//===-- Comparison.h - Two traces of one program --------------------------===//
//
// What the terminal's text and the page are both made from.
//
//===----------------------------------------------------------------------===//

#ifndef RISCW_REPORT_COMPARISON_H
#define RISCW_REPORT_COMPARISON_H

#include "Trace/Trace.h"
#include <array>

namespace riscw::report {

/// The left column and the right one.
enum Side { DAG, Global };
inline constexpr Side Sides[] = {DAG, Global};
inline constexpr const char *SideTitles[] = {"SelectionDAG", "GlobalISel"};

/// One function in both traces. A selector that did not reach it has null.
struct FunctionPair {
  llvm::StringRef Name;
  std::array<const trace::Function *, 2> Of{};
};

struct Comparison {
  /// The user's file, and the target and options that it was compiled with.
  std::string Title;
  std::string Settings;
  /// A selector that the target lacks has none.
  std::array<std::optional<trace::Trace>, 2> Traces;

  std::vector<FunctionPair> functions() const;
  /// The failure of \p S, if it was in \p F.
  const trace::Failure *failureIn(const FunctionPair &F, Side S) const;
};

/// One row of the comparison.
struct PhaseInfo {
  trace::Phase Which;
  const char *Title;
  /// What a column says when it has no stage in this phase.
  std::array<const char *, 2> IfAbsent;
};

/// Every phase after the IR, in order.
llvm::ArrayRef<PhaseInfo> phases();

} // namespace riscw::report

#endif
