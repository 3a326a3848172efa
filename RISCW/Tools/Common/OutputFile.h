//===-- OutputFile.h - Output that appears whole or not at all ------------===//
//
// A command gathers its output in memory and writes it once it has succeeded.
//
//===----------------------------------------------------------------------===//

#ifndef RISCW_TOOLS_COMMON_OUTPUTFILE_H
#define RISCW_TOOLS_COMMON_OUTPUTFILE_H

#include "llvm/Support/Error.h"

namespace riscw {

enum class FileMode { Data, Executable };

/// Replaces \p Path with \p Contents in one step, so that an earlier file
/// survives a failure. "-" is standard output.
llvm::Error writeOutputFile(llvm::StringRef Path, llvm::StringRef Contents,
                            FileMode Mode = FileMode::Data);

/// Fails if writing \p Output would destroy \p Input.
llvm::Error checkOutputIsNotInput(llvm::StringRef Output,
                                  llvm::StringRef Input);

} // namespace riscw

#endif
