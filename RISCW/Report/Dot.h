//===-- Dot.h - Draw a DAG ------------------------------------------------===//
//
// Writes one block's nodes, or its scheduling units, in Graphviz's language.
//
//===----------------------------------------------------------------------===//

#ifndef RISCW_REPORT_DOT_H
#define RISCW_REPORT_DOT_H

#include "Trace/Trace.h"

namespace riscw::report {

/// In the SVG that Graphviz makes of this, item 7 is the element with the id
/// "item7". \p Title may be empty.
std::string drawGraph(const trace::Block &B,
                      llvm::ArrayRef<const trace::Item *> Items,
                      llvm::StringRef Title);

} // namespace riscw::report

#endif
