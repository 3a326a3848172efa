//===-- Emulator.h - Running a program on QEMU ----------------------------===//
//
// QEMU's user mode gives the program our streams, files and environment.
//
//===----------------------------------------------------------------------===//

#ifndef RISCW_TOOLS_RISCW_EMULATOR_H
#define RISCW_TOOLS_RISCW_EMULATOR_H

#include "Tools/riscw/Process.h"
#include "Tools/riscw/Scratch.h"

namespace riscw {

struct Emulation {
  /// The program's argv, starting with its name.
  std::vector<std::string> Argv;
  bool HasMultiply = true;
  bool HasFloat = false;
  bool Count = false;
  /// Wait for a debugger before the first instruction.
  bool Debug = false;

  struct Result {
    Outcome End;
    /// Zero unless Count is set.
    uint64_t Instructions = 0;
  };
  llvm::Expected<Result> run(llvm::StringRef Executable, Scratch &Temp) const;
};

} // namespace riscw

#endif
