//===-- SelectionFailure.h - Say where selection failed -------------------===//
//
// A fatal error or a crash inside a selector becomes a message that names the
// stage, the node or instruction, its IR, and the file to edit.
//
//===----------------------------------------------------------------------===//

#ifndef RISCW_TOOLS_RISCW_LLC_SELECTIONFAILURE_H
#define RISCW_TOOLS_RISCW_LLC_SELECTIONFAILURE_H

#include "Tools/riscw-llc/Input.h"

namespace riscw::llc {

/// \p In and the command line, \p Arguments, must outlive the compilation.
void explainSelectionFailures(const Input &In, llvm::StringRef InputPath,
                              llvm::ArrayRef<const char *> Arguments);

/// If this process only repeats a failed run, the function that failed.
std::optional<llvm::StringRef> functionToExplain();

} // namespace riscw::llc

#endif
