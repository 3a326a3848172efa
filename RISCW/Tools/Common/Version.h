//===-- Version.h - What --version prints ---------------------------------===//
//
// Every command names its own version and LLVM's in the same way.
//
//===----------------------------------------------------------------------===//

#ifndef RISCW_TOOLS_COMMON_VERSION_H
#define RISCW_TOOLS_COMMON_VERSION_H

#include "llvm/Support/raw_ostream.h"

namespace riscw {

/// Prints a line such as "riscw-llc 0.1.0 (LLVM 22.1.8)".
void printVersion(llvm::raw_ostream &OS, llvm::StringRef Tool);

} // namespace riscw

#endif
