//===-- Compare.h - The steps of riscw compare ----------------------------===//
//
// Compare.cpp reads the command line and takes these steps in turn.
//
//===----------------------------------------------------------------------===//

#ifndef RISCW_TOOLS_RISCW_COMPARE_H
#define RISCW_TOOLS_RISCW_COMPARE_H

#include "Report/Graphs.h"
#include "Tools/riscw/Scratch.h"

namespace riscw {

/// Runs riscw-llc once for each selector that has a command line, both at once,
/// and fills in the traces. A selector that fails is no error here, unless the
/// input was refused before any function was compiled.
llvm::Error
traceSelectors(const std::array<std::vector<std::string>, 2> &CommandLines,
               Scratch &Temp, report::Comparison &Out);

/// Reads saved comparisons and riscw-llc's traces: one trace for each selector
/// at most. If \p OnlyFunction is not empty, the others are dropped.
llvm::Expected<report::Comparison> loadTraces(llvm::ArrayRef<std::string> Paths,
                                              llvm::StringRef OnlyFunction);

/// Adds each function's lines from the source file that its trace names.
void addSources(report::Comparison &C);

/// Says what is being done, if the command has already taken a while.
void showProgress(const llvm::Twine &Step);

/// Runs Graphviz, on every core, to fill in the drawings.
llvm::Error layOutGraphs(report::Graphs &Pictures, Scratch &Temp);

} // namespace riscw

#endif
