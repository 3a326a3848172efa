//===-- CompileOptions.cpp - The options of every command that compiles ---===//
//
// Decides which machines --march may name.
//
//===----------------------------------------------------------------------===//

#include "Tools/riscw/CompileOptions.h"
#include "Tools/Common/Errors.h"
#include "llvm/TargetParser/RISCVISAInfo.h"

using namespace llvm;
using namespace riscw;

const char *const CompileOptions::Help =
    R"(  -O0 -O1 -O2 -O3    how hard to optimize (default -O2); -Os and -Oz for size
  -g                 add debug information
  -I DIR             look for headers in DIR
  -D NAME[=VALUE]    define a macro
  --march=ISA        rv32im (default), or rv32i for no multiply and divide;
                     rv32imf and rv32if add single-precision floats
)";

static Error parseISA(StringRef Text, CompileOptions &Options) {
  auto Refuse = [&](const Twine &Reason) {
    return makeError("cannot compile for '" + Text + "': " + Reason,
                     "Use --march=rv32im, rv32i, rv32imf or rv32if.");
  };
  auto Parsed = RISCVISAInfo::parseArchString(
      Text, /*EnableExperimentalExtension=*/false);
  if (!Parsed)
    return Refuse(toString(Parsed.takeError()));

  const RISCVISAInfo &ISA = **Parsed;
  if (ISA.getXLen() != 32)
    return Refuse("RISCW is a 32-bit machine");
  Options.HasMultiply = ISA.hasExtension("m");
  Options.HasFloat = ISA.hasExtension("f");
  for (const auto &[Name, Version] : ISA.getExtensions()) {
    // The parser adds Zmmul, the multiplying half of M, wherever it sees M.
    bool IsPartOfM = Options.HasMultiply && (Name == "m" || Name == "zmmul");
    // F brings Zicsr, for its control registers.
    bool IsPartOfF = Options.HasFloat && (Name == "f" || Name == "zicsr");
    if (Name != "i" && !IsPartOfM && !IsPartOfF)
      return Refuse("RISCW does not have the extension '" + Name + "'");
  }
  return Error::success();
}

Expected<bool> CompileOptions::take(Arguments &Args) {
  for (char Level : StringRef("0123sz")) {
    if (Args.takeFlag(std::string("-O") + Level)) {
      OptLevel = Level;
      return true;
    }
  }
  for (const char *Flag : {"-shared", "--shared", "-fpic", "-fPIC", "-fpie",
                           "-fPIE", "-pie", "-static-pie", "-rdynamic"})
    if (Args.takeFlag(Flag))
      return makeError("RISCW does not support shared libraries and "
                       "position-independent code",
                       Twine("Leave out ") + Flag + ": programs are static.");
  if (Args.takeFlag("-g")) {
    DebugInfo = true;
    return true;
  }
  for (const char *Name : {"-I", "-D"}) {
    if (std::optional<std::string> Value = Args.takeValue(Name)) {
      PreprocessorFlags.insert(PreprocessorFlags.end(), {Name, *Value});
      return true;
    }
  }
  for (const char *Name : {"--march", "-march"}) {
    if (std::optional<std::string> Value = Args.takeValue(Name)) {
      if (Error Failure = parseISA(*Value, *this))
        return Failure;
      return true;
    }
  }
  return false;
}

std::vector<std::string> CompileOptions::backendFlags(Selector ISel) const {
  // llc has no -Os or -Oz. They reach it as the attributes optsize and minsize,
  // which clang puts on each function.
  bool ForSize = OptLevel == 's' || OptLevel == 'z';
  std::vector<std::string> Flags{std::string("-O") +
                                 (ForSize ? '2' : OptLevel)};
  if (!HasMultiply)
    Flags.emplace_back("-mattr=-m");
  if (HasFloat)
    Flags.emplace_back("-mattr=+f");
  if (ISel == Selector::Global)
    Flags.insert(Flags.end(), {"-global-isel", "-global-isel-abort=1"});
  else
    Flags.emplace_back("-global-isel=0");
  return Flags;
}
