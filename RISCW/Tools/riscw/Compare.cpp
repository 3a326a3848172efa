//===-- Compare.cpp - riscw compare ---------------------------------------===//
//
// Compiles one file with both selectors, and shows their stages side by side.
//
//===----------------------------------------------------------------------===//

#include "Tools/riscw/Compare.h"
#include "Report/Page.h"
#include "Report/Text.h"
#include "Tools/Common/Errors.h"
#include "Tools/Common/Locate.h"
#include "Tools/Common/OutputFile.h"
#include "Tools/riscw/Commands.h"
#include "Tools/riscw/Compile.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"

using namespace llvm;
using namespace riscw;
using namespace riscw::report;

namespace {
struct Target {
  const char *Name;
  /// For clang. Empty for RISCW's machine, which --march describes.
  const char *Triple;
  /// For riscw-llc.
  const char *Flag;
  bool HasDAG;
};

constexpr Target Targets[] = {
    {"riscw", "", "-march=riscw", true},
    {"riscv32", "", "-march=riscv32", true},
    {"aarch64", "aarch64-unknown-linux-gnu", "-march=aarch64", true},
    {"x86_64", "x86_64-unknown-linux-gnu", "-march=x86-64", true},
    {"spirv64", "spirv64-unknown-unknown", "-march=spirv64", false},
};

struct Request {
  std::string File;
  std::string Output;
  std::string OnlyFunction;
  bool AsText = false;
  const Target *For = Targets;
  CompileOptions Options;
};
} // namespace

static void printHelp(raw_ostream &OS) {
  OS << R"(Usage: riscw compare FILE [OPTIONS]

Compiles FILE (C, LLVM IR or bitcode) with SelectionDAG and with GlobalISel,
and writes a page that shows every stage of the two side by side.

  -o FILE            where the page goes (default NAME.compare.html)
  --text             two columns in the terminal, and no page
  --function=NAME    only this function
  --target=NAME      riscw (default), riscv32, aarch64, x86_64 or spirv64
)" << CompileOptions::Help;
}

static Expected<Request> parseRequest(Arguments &Args) {
  Request R;
  while (!Args.empty()) {
    Expected<bool> Taken = R.Options.take(Args);
    if (!Taken)
      return Taken.takeError();
    if (*Taken)
      continue;
    if (Args.takeFlag("--text")) {
      R.AsText = true;
    } else if (std::optional<std::string> Path = Args.takeValue("-o")) {
      R.Output = *Path;
    } else if (std::optional<std::string> Name = Args.takeValue("--function")) {
      R.OnlyFunction = *Name;
    } else if (std::optional<std::string> Name = Args.takeValue("--target")) {
      R.For =
          find_if(Targets, [&](const Target &T) { return *Name == T.Name; });
      if (R.For == std::end(Targets))
        return makeError("unknown target '" + *Name + "'",
                         "Use riscw, riscv32, aarch64, x86_64 or spirv64.");
    } else {
      Expected<std::string> File = Args.takeFile();
      if (!File)
        return File.takeError();
      if (!R.File.empty())
        return Args.usageError("compare takes one file");
      R.File = *File;
    }
  }
  if (R.File.empty())
    return Args.usageError("no input file");
  if (*R.For->Triple && !R.Options.HasMultiply)
    return Args.usageError("--march is for the targets riscw and riscv32");
  if (R.Output.empty())
    R.Output = R.AsText ? "-" : sys::path::stem(R.File).str() + ".compare.html";
  return R;
}

static Expected<Comparison> compare(const Request &R, Scratch &Temp) {
  // Line tables tie the IR to the C, and leave the instructions as they are.
  CompileOptions ForClang = R.Options;
  if (!ForClang.DebugInfo)
    ForClang.PreprocessorFlags.emplace_back("-gline-tables-only");
  Expected<std::string> IR = compileToIR(R.File, ForClang, Temp, R.For->Triple);
  if (!IR)
    return IR.takeError();

  std::array<std::vector<std::string>, 2> CommandLines;
  for (Side S : Sides) {
    if (S == DAG && !R.For->HasDAG)
      continue;
    CommandLines[S] =
        R.Options.backendFlags(S == DAG ? Selector::DAG : Selector::Global);
    append_values(CommandLines[S], R.For->Flag, *IR, "-skip-other-functions",
                  "-trace-function=" + R.OnlyFunction);
    // RISCW has M unless told otherwise, and upstream's backend has not.
    if (StringRef(R.For->Name) == "riscv32" && R.Options.HasMultiply)
      CommandLines[S].emplace_back("-mattr=+m");
  }

  Comparison C;
  C.Title = R.File;
  C.Settings = std::string(R.For->Name) + ", -O" + R.Options.OptLevel;
  if (!*R.For->Triple)
    C.Settings += ", " + R.Options.isa().str();
  if (Error Failure = traceSelectors(CommandLines, Temp, C))
    return Failure;
  return C;
}

static std::string makeText(const Comparison &C) {
  constexpr unsigned Narrowest = 60;
  constexpr unsigned Widest = 1000;
  unsigned Width = sys::Process::StandardOutColumns();
  if (Width == 0 &&
      !to_integer(sys::Process::GetEnv("COLUMNS").value_or(""), Width))
    Width = 160;
  std::string Text;
  raw_string_ostream OS(Text);
  printComparison(OS, C, std::clamp(Width, Narrowest, Widest));
  return Text;
}

static Expected<std::string> readAsset(StringRef Name) {
  Expected<std::string> Path = findDataFile("page/" + Name);
  if (!Path)
    return Path.takeError();
  ErrorOr<std::unique_ptr<MemoryBuffer>> File = MemoryBuffer::getFile(*Path);
  if (!File)
    return createFileError(*Path, File.getError());
  return (*File)->getBuffer().str();
}

static std::vector<std::string> readLines(StringRef Path) {
  std::vector<std::string> Lines;
  if (!sys::fs::is_regular_file(Path))
    return Lines;
  if (auto File = MemoryBuffer::getFile(Path)) {
    StringRef Text = (*File)->getBuffer();
    Text.consume_front("\xEF\xBB\xBF");
    for (StringRef Line : split(Text, '\n'))
      Lines.emplace_back(Line.rtrim());
  }
  return Lines;
}

static Expected<std::string> makeHTML(const Request &R, const Comparison &C,
                                      Scratch &Temp) {
  Graphs Pictures = chooseGraphs(C);
  if (Pictures.Sources.size() > 200 && errs().is_displayed())
    errs() << "Laying out " << Pictures.Sources.size() << " graphs...\n";
  if (Error Failure = layOutGraphs(Pictures, Temp))
    return Failure;

  // IR from elsewhere may name any file as its source, and a page gets passed
  // around. So only what clang has just compiled is shown.
  Expected<InputKind> Kind = classifyInput(R.File);
  if (!Kind)
    return Kind.takeError();
  StringMap<std::vector<std::string>> Sources;
  auto ReadSource = [&](StringRef Path) -> ArrayRef<std::string> {
    auto [Entry, IsNew] = Sources.try_emplace(Path);
    if (IsNew && *Kind == InputKind::C)
      Entry->second = readLines(Path);
    return Entry->second;
  };
  return makePage({C, Pictures, readAsset, ReadSource});
}

/// A selector's failure is an error, though the report has been written.
static int reportFailures(const Comparison &C) {
  int Status = 0;
  for (Side S : Sides) {
    const std::optional<trace::Trace> &Column = C.Traces[S];
    if (!Column || !Column->Failed)
      continue;
    const trace::Failure &Why = *Column->Failed;
    std::string Place;
    if (!Why.InFunction.empty())
      Place = " in " + Why.InStage + " of '" + Why.InFunction + "'";
    Status = reportError(
        "riscw",
        makeError(SideTitles[S] + (" failed" + Place) + ": " + Why.Message,
                  "The comparison shows the stages up to there."));
  }
  return Status;
}

static Expected<int> run(Arguments &Args) {
  Expected<Request> R = parseRequest(Args);
  if (!R)
    return R.takeError();
  if (Error Failure = checkOutputIsNotInput(R->Output, R->File))
    return Failure;
  Expected<Scratch> Temp = Scratch::create();
  if (!Temp)
    return Temp.takeError();
  Expected<Comparison> C = compare(*R, *Temp);
  if (!C)
    return C.takeError();

  Expected<std::string> Report =
      R->AsText ? makeText(*C) : makeHTML(*R, *C, *Temp);
  if (!Report)
    return Report.takeError();
  if (Error Failure = writeOutputFile(R->Output, *Report))
    return Failure;
  if (R->Output != "-") {
    SmallString<128> Path(R->Output);
    std::ignore = sys::fs::make_absolute(Path);
    outs() << "Wrote " << Path << '\n';
    outs().flush();
  }
  return reportFailures(*C);
}

const Command riscw::CompareCommand{
    "compare", "show every stage of both selectors, side by side", printHelp,
    run};
