//===-- Input.cpp - Read IR, bitcode or MIR -------------------------------===//
//
// The module's triple picks the backend, and the backend's data layout is
// needed to parse the rest of the module. So the backend is started from a
// callback of the parser.
//
//===----------------------------------------------------------------------===//

#include "Tools/riscw-llc/Input.h"
#include "Tools/riscw-llc/Diagnostics.h"
#include "Tools/riscw-llc/Plugin.h"
#include "Tools/riscw-llc/Retarget.h"
#include "Tools/riscw-llc/Targets.h"
#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/CodeGen/CommandFlags.h"
#include "llvm/IR/Verifier.h"
#include "llvm/IRReader/IRReader.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/SourceMgr.h"

using namespace llvm;

namespace riscw::llc {

static cl::opt<std::string> Language("x", cl::value_desc("ir|mir"),
                                     cl::desc("Language of the input"));
static cl::opt<std::string> TargetTriple("mtriple",
                                         cl::desc("Target triple to use"));
static cl::opt<bool>
    Retarget("retarget",
             cl::desc("Take IR that was made for another machine or as PIC"));
static cl::opt<bool>
    DisableVerify("disable-verify",
                  cl::desc("Do not check that the IR is valid"));
static cl::opt<bool> DiscardNames("discard-value-names",
                                  cl::desc("Drop the names of local values"));
static cl::opt<bool>
    NoLibrary("disable-simplify-libcalls",
              cl::desc("Assume nothing about the C library's functions"));

/// Reads the file. Text gets the form that LLVM's parsers expect: no byte order
/// mark, and a plain newline after every line.
static std::unique_ptr<MemoryBuffer> readFile(StringRef Path) {
  ErrorOr<std::unique_ptr<MemoryBuffer>> File =
      MemoryBuffer::getFileOrSTDIN(Path);
  if (!File)
    fail("cannot read '" + Path + "': " + File.getError().message());
  StringRef Text = (*File)->getBuffer();
  if (isBitcode(Text.bytes_begin(), Text.bytes_end()))
    return std::move(*File);
  Text.consume_front("\xEF\xBB\xBF");
  Text.consume_back("\n");
  std::string Plain;
  Plain.reserve(Text.size() + 1);
  for (StringRef Line : split(Text, '\n')) {
    Line.consume_back("\r");
    Plain.append(Line).push_back('\n');
  }
  return MemoryBuffer::getMemBufferCopy(Plain, (*File)->getBufferIdentifier());
}

/// The CPU and features that functions name mean nothing to another
/// architecture's backend, which would warn about each one.
static void setTriple(Module &M, const Triple &To) {
  Triple::ArchType From = M.getTargetTriple().getArch();
  if (From != Triple::UnknownArch && From != To.getArch())
    for (Function &F : M)
      for (StringRef Name : {"target-cpu", "tune-cpu", "target-features"})
        F.removeFnAttr(Name);
  M.setTargetTriple(To);
}

Input readInput(StringRef Path, LLVMContext &Context, CodeGenOptLevel Level,
                OptionSetter SetOptions) {
  if (!Language.empty() && Language != "ir" && Language != "mir")
    fail("unknown input language '" + Language + "'", "Use -x ir or -x mir.");
  if (Language.empty() && Path.ends_with(".c"))
    fail("'" + Path + "' is C, and " + ToolName + " reads LLVM IR",
         "Use `riscw build -S` for C.");

  Context.setDiscardValueNames(DiscardNames);
  Input In;
  In.Verify = !DisableVerify;
  std::string OldLayout;
  auto StartBackend = [&](StringRef MadeFor, StringRef Layout) {
    OldLayout = Layout;
    In.TM = createTargetMachine(TargetTriple, Retarget ? "" : MadeFor, Level,
                                SetOptions);
    return std::optional(In.TM->createDataLayout().getStringRepresentation());
  };
  auto ApplyFlags = [&](Function &F) {
    codegen::setFunctionAttributes(codegen::getCPUStr(),
                                   codegen::getFeaturesStr(), F);
    if (isPlugin(In.TM->getTarget()))
      fitToPlugin(F, *In.TM);
  };

  // -mcpu=help and -mattr=help print their list without waiting for input.
  if (codegen::getMCPU() == "help" ||
      is_contained(codegen::getMAttrs(), "help"))
    StartBackend("", "");

  std::unique_ptr<MemoryBuffer> File = readFile(Path);
  if (Path == "-" || !sys::fs::is_regular_file(Path))
    In.Piped = File->getBuffer();
  if (Language == "mir" ||
      (Language.empty() && Path.ends_with_insensitive(".mir"))) {
    In.MIR = createMIRParser(std::move(File), Context, ApplyFlags);
    In.M = In.MIR->parseIRModule(StartBackend);
    if (!In.M)
      fail("'" + Path + "' is not valid MIR");
  } else {
    SMDiagnostic Problem;
    In.M = parseIR(*File, Problem, Context, ParserCallbacks(StartBackend));
    if (!In.M)
      fail(Problem);
  }

  std::string Problems;
  raw_string_ostream OS(Problems);
  if (In.Verify && verifyModule(*In.M, &OS))
    fail("'" + Path + "' is not valid LLVM IR", StringRef(Problems).rtrim());
  if (Retarget)
    retarget(*In.M, In.TM->getTargetTriple(), OldLayout);
  setTriple(*In.M, In.TM->getTargetTriple());
  checkABI(*In.M, *In.TM);
  for (Function &F : *In.M)
    ApplyFlags(F);
  return In;
}

TargetLibraryInfoImpl describeLibrary(const TargetMachine &TM) {
  TargetLibraryInfoImpl Library(TM.getTargetTriple(), TM.Options.VecLib);
  if (NoLibrary)
    Library.disableAllFunctions();
  return Library;
}

} // namespace riscw::llc
