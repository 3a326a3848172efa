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

/// Runs Graphviz, on every core, to fill in the drawings.
llvm::Error layOutGraphs(report::Graphs &Pictures, Scratch &Temp);

} // namespace riscw

#endif
