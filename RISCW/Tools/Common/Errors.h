//===-- Errors.h - How every command reports a failure --------------------===//
//
// An error says what is wrong and then what to do about it:
//
//   riscw: error: cannot read 'mul.c': No such file or directory
//   Check the file's name and folder.
//
//===----------------------------------------------------------------------===//

#ifndef RISCW_TOOLS_COMMON_ERRORS_H
#define RISCW_TOOLS_COMMON_ERRORS_H

#include "llvm/Support/Error.h"

namespace riscw {

/// \p Problem is a lower-case phrase and \p Advice a full sentence.
llvm::Error makeError(const llvm::Twine &Problem,
                      const llvm::Twine &Advice = "");

/// The failure of a child process that has already printed its own error.
llvm::Error alreadyReported();

/// Prints \p Failure as an error of \p Tool and returns the exit status, 1.
int reportError(llvm::StringRef Tool, llvm::Error Failure);

} // namespace riscw

#endif
