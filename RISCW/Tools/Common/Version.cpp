//===-- Version.cpp - What --version prints -------------------------------===//
//
// RISCW's version comes from the top CMakeLists.txt.
//
//===----------------------------------------------------------------------===//

#include "Tools/Common/Version.h"
#include "llvm/Config/llvm-config.h"

void riscw::printVersion(llvm::raw_ostream &OS, llvm::StringRef Tool) {
  OS << Tool << " " RISCW_VERSION " (LLVM " LLVM_VERSION_STRING ")\n";
}
