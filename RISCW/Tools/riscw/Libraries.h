//===-- Libraries.h - Where picolibc and libgcc are -----------------------===//
//
// picolibc is the programs' C library. libgcc has the routines that a backend
// calls for what the machine lacks, such as __divdi3 and __adddf3.
//
//===----------------------------------------------------------------------===//

#ifndef RISCW_TOOLS_RISCW_LIBRARIES_H
#define RISCW_TOOLS_RISCW_LIBRARIES_H

#include "llvm/Support/Error.h"
#include <string>

namespace riscw {

/// The folder of picolibc's headers.
llvm::Expected<std::string> findLibcHeaders();

/// The archives built for \p ISA, such as "rv32im".
llvm::Expected<std::string> findLibc(llvm::StringRef ISA);
llvm::Expected<std::string> findLibgcc(llvm::StringRef ISA);

} // namespace riscw

#endif
