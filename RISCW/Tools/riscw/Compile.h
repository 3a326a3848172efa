//===-- Compile.h - From the user's file to IR ----------------------------===//
//
// The front half of every command: clang, unless the file is IR already.
//
//===----------------------------------------------------------------------===//

#ifndef RISCW_TOOLS_RISCW_COMPILE_H
#define RISCW_TOOLS_RISCW_COMPILE_H

#include "Tools/riscw/CompileOptions.h"
#include "Tools/riscw/Scratch.h"

namespace riscw {

enum class InputKind { C, IR, Assembly, Object };

/// What \p File holds, by its suffix. Fails if it cannot be read.
llvm::Expected<InputKind> classifyInput(llvm::StringRef File);

/// The flags that make clang compile for RISCW's machine and ABI.
std::vector<std::string> clangTargetFlags(const CompileOptions &Options);

/// The path of \p File as IR: \p File itself if it is IR or bitcode, or else
/// what clang makes of it in \p Temp. C is compiled for RISCW, or for \p Triple
/// if one is given.
llvm::Expected<std::string> compileToIR(llvm::StringRef File,
                                        const CompileOptions &Options,
                                        Scratch &Temp,
                                        llvm::StringRef Triple = "");

} // namespace riscw

#endif
