//===-- riscw-llc.cpp - llc's command line, with RISCW --------------------===//
//
// Reads the input, compiles it into memory, and only then writes the output.
// Most flags are LLVM's own, and come with its libraries.
//
//===----------------------------------------------------------------------===//

#include "Tools/Common/Help.h"
#include "Tools/riscw-llc/Diagnostics.h"
#include "Tools/riscw-llc/Experiments.h"
#include "Tools/riscw-llc/Input.h"
#include "Tools/riscw-llc/Legal/Legal.h"
#include "Tools/riscw-llc/Mistakes/Mistakes.h"
#include "Tools/riscw-llc/Options.h"
#include "Tools/riscw-llc/Output.h"
#include "Tools/riscw-llc/Pipeline.h"
#include "Tools/riscw-llc/Plugin.h"
#include "Tools/riscw-llc/Reasons.h"
#include "Tools/riscw-llc/SelectionFailure.h"
#include "Tools/riscw-llc/Targets.h"
#include "Tools/riscw-llc/Tracing.h"
#include "llvm/CodeGen/CommandFlags.h"
#include "llvm/Support/BuryPointer.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/PrettyStackTrace.h"

using namespace llvm;
using namespace riscw::llc;

const char *const riscw::llc::ToolName = "riscw-llc";

static codegen::RegisterCodeGenFlags CodeGenFlags;

static cl::opt<std::string> InputPath(cl::Positional, cl::init("-"),
                                      cl::desc("<IR, bitcode or MIR>"));
static cl::opt<std::string> OutputPath("o", cl::value_desc("file"),
                                       cl::desc("Output file"));
static cl::opt<char> OptLevel("O", cl::Prefix, cl::init('2'),
                              cl::desc("Optimization level, -O0 to -O3"));

static CodeGenOptLevel getOptLevel() {
  if (std::optional<CodeGenOptLevel> Level = CodeGenOpt::parseLevel(OptLevel))
    return *Level;
  fail("unknown optimization level -O" + Twine(OptLevel.getValue()),
       "Use -O0 to -O3. For small code, give -Os or -Oz to clang.");
}

/// As in llc, `a.ll` becomes `a.s`, and standard input standard output.
static std::string chooseOutputPath() {
  if (!OutputPath.empty())
    return OutputPath;
  if (InputPath == "-" || codegen::getFileType() == CodeGenFileType::Null)
    return "-";
  StringRef Stem = InputPath;
  for (StringRef Extension : {".ll", ".bc", ".mir"})
    if (Stem.consume_back(Extension))
      break;
  bool IsObject = codegen::getFileType() == CodeGenFileType::ObjectFile;
  return (Stem + (IsObject ? ".o" : ".s")).str();
}

static constexpr StringLiteral Help = R"(Usage: riscw-llc [FILE] [OPTIONS]

Compiles LLVM IR, bitcode or MIR with RISCW. It takes llc's command line.

  -o OUT                  write OUT, or standard output for '-'
  -filetype=asm|obj|null  what to write (default asm)
  -O0 -O1 -O2 -O3         how hard to optimize (default -O2)
  -global-isel            select with GlobalISel, not SelectionDAG
  -load=PLUGIN            compile with your own backend, in place of RISCW
  -mattr=+f,-m            turn features on or off; -mattr=help lists them
  -M no-aliases           print 'addi a0, zero, 1', not 'li a0, 1'
  -stop-after=PASS        stop there, and write MIR; -resume goes on from MIR
  -run-pass=PASS          run only this pass, on MIR
  -retarget               take IR that was made for another machine or as PIC
  -print-after-all        print the code after each pass
  -verify-machineinstrs   check the code after each pass
  -view-isel-dags         draw each DAG before selection
  -debug-only=TYPE        print debug output; isel-dump prints each DAG
  -disable-rule=NAME      switch a combine off; -list-rules names them
  --help-list             list LLVM's flags too; --help-hidden lists them all
  --version               print the versions of RISCW and LLVM

Examples:
  riscw-llc mul.ll -global-isel -stop-after=irtranslator -o mul.mir
)";

int main(int Argc, char **Argv) {
  InitLLVM Process(Argc, Argv);
  if (riscw::printHelpIfAsked(Argc, Argv, Help))
    return 0;
  setBugReportMsg("riscw-llc crashed. This is a bug in a backend or in LLVM; "
                  "-verify-machineinstrs may find it sooner.\n");
  loadPluginIfAsked(Argc, Argv);
  registerTargetNames();
  registerPasses();
  Views::registerFlags();

  parseCommandLine(Argc, Argv, "RISCW's static compiler\n");
  if (listRulesIfAsked())
    return 0;

  Views::warnOfSilentDebugTypes();

  // Freeing the module piece by piece would only delay the exit.
  LLVMContext &Context = *new LLVMContext;
  BuryPointer(&Context);
  installErrorHandlers(Context);
  Output Out(InputPath, Context);

  Input In = readInput(InputPath, Context, getOptLevel(), applyOutputFlags);
  if (answerLegalIfAsked(In))
    return 0;
  setUpExperiments(In);
  explainSelectionFailures(In, InputPath, ArrayRef<const char *>(Argv, Argc));
  if (isRISCW(In.TM->getTarget()) || isPlugin(In.TM->getTarget()))
    catchMistakes();
  MachineModuleInfoWrapperPass *MMI = prepareMachineCode(In);
  SmallString<0> Code;
  raw_svector_ostream CodeStream(Code);
  Tracing Trace(In, InputPath, Code);
  Reasons Listener;
  compile(In, MMI, CodeStream);
  if (functionToExplain())
    return 0;
  Listener.finish();
  Trace.finish();

  std::string CodePath = chooseOutputPath();
  Out.writeRemarks();
  Out.writeTimeTrace(CodePath);
  Out.write(CodePath, Code);
  BuryPointer(std::move(In.M));
  return 0;
}
