//===-- CompareJobs.cpp - The programs that riscw compare runs ------------===//
//
// Each selector gets a process of its own: LLVM's options are global, and one
// that fails must not take the other with it.
//
//===----------------------------------------------------------------------===//

#include "Tools/Common/Errors.h"
#include "Tools/Common/OutputFile.h"
#include "Tools/riscw/Compare.h"
#include "Tools/riscw/Process.h"
#include "Trace/JSON.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Object/ELFObjectFile.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/Threading.h"

using namespace llvm;
using namespace riscw;
using namespace riscw::report;

namespace {
struct Job {
  std::vector<std::string> Args;
  std::string OutputFile;
  std::string ErrorFile;
  bool Succeeded = false;
};
} // namespace

/// Runs all the jobs at once. The first goes through runProcess, which lets us
/// clean up after a Ctrl-C.
static Error runTogether(const Tool &Program, MutableArrayRef<Job> Jobs) {
  Expected<std::string> Path = findTool(Program);
  if (!Path)
    return Path.takeError();
  std::vector<sys::ProcessInfo> Others;
  for (const Job &Each : Jobs.drop_front()) {
    SmallVector<StringRef> Argv{*Path};
    append_range(Argv, Each.Args);
    Others.push_back(sys::ExecuteNoWait(*Path, Argv, std::nullopt,
                                        {"", Each.OutputFile, Each.ErrorFile}));
  }
  Job &First = Jobs.front();
  Expected<Outcome> Result =
      runProcess(Program, First.Args, First.OutputFile, First.ErrorFile);
  for (auto [Each, Process] : zip_equal(Jobs.drop_front(), Others))
    Each.Succeeded =
        Process.Pid != 0 && sys::Wait(Process, std::nullopt).ReturnCode == 0;
  if (!Result)
    return Result.takeError();
  First.Succeeded = Result->succeeded();
  return Error::success();
}

/// Empty if there is no such file.
static std::string contentsOf(StringRef Path) {
  ErrorOr<std::unique_ptr<MemoryBuffer>> File = MemoryBuffer::getFile(Path);
  return File ? (*File)->getBuffer().str() : "";
}

/// A run that left no trace has only its message to show.
static Expected<trace::Trace> readTrace(const Job &Run, Side S) {
  std::string Errors = contentsOf(Run.ErrorFile);
  if (Run.Succeeded)
    errs() << Errors;
  std::string Text = contentsOf(Run.OutputFile);
  if (Run.Succeeded || !Text.empty()) {
    Expected<trace::TraceSet> Read = trace::readJSON(Text);
    if (!Read)
      return makeError("cannot read riscw-llc's trace: " +
                           toString(Read.takeError()),
                       "Build riscw and riscw-llc from the same sources.");
    return std::move(Read->Traces.front());
  }
  StringRef Message = StringRef(Errors).trim();
  Message.consume_front("riscw-llc: error: ");
  trace::Trace Empty;
  Empty.Selector = S == DAG ? "dag" : "global";
  Empty.Failed = {Message.empty() ? "riscw-llc was killed" : Message.str(), "",
                  "", 0};
  return Empty;
}

/// X86's instructions vary in length, and only its assembler knows by how much.
/// Code that it refuses, as inline assembly may be, stays unmeasured.
static Error measureBytes(const std::string &Assembly, Scratch &Temp,
                          trace::Trace &T) {
  std::string Path = Temp.newPath("out.o");
  Expected<Outcome> Result = runProcess(
      tools::Clang, {"--target=" + T.Triple, "-c", Assembly, "-o", Path}, "",
      Temp.newPath("errors"));
  if (!Result || !Result->succeeded())
    return Result.takeError();
  std::string Contents = contentsOf(Path);
  auto Object = object::ELF64LEObjectFile::create({Contents, Path});
  if (!Object)
    return Object.takeError();
  StringMap<unsigned> Sizes;
  for (object::ELFSymbolRef Symbol : Object->symbols())
    if (std::optional<StringRef> Name = expectedToOptional(Symbol.getName()))
      Sizes[*Name] = Symbol.getSize();
  for (trace::Function &F : T.Functions)
    if (unsigned Size = Sizes.lookup(F.Name))
      F.Bytes = Size;
  return Error::success();
}

Error riscw::traceSelectors(
    const std::array<std::vector<std::string>, 2> &CommandLines, Scratch &Temp,
    Comparison &Out) {
  std::vector<Job> Jobs;
  SmallVector<Side, 2> SideOfJob;
  for (Side S : Sides) {
    if (CommandLines[S].empty())
      continue;
    Jobs.push_back(
        {CommandLines[S], Temp.newPath("trace.json"), Temp.newPath("errors")});
    append_values(Jobs.back().Args, "-trace=-", "-o", Temp.newPath("out.s"));
    SideOfJob.push_back(S);
  }
  if (Error Failure = runTogether(tools::Backend, Jobs))
    return Failure;

  showProgress("Reading the traces");
  std::string Refusal;
  for (auto [Run, S] : zip_equal(Jobs, SideOfJob)) {
    Expected<trace::Trace> Read = readTrace(Run, S);
    if (!Read)
      return Read.takeError();
    if (Run.Succeeded && StringRef(Read->Triple).starts_with("x86_64"))
      if (Error Failure = measureBytes(Run.Args.back(), Temp, *Read))
        return Failure;
    if (const std::optional<trace::Failure> &Failed = Read->Failed)
      Refusal = Failed->Message;
    Out.Traces.push_back(std::move(*Read));
  }
  if (!Out.functions().empty())
    return Error::success();
  if (!Refusal.empty())
    return makeError(Refusal);
  return makeError("'" + Out.Title + "' has no function to compare",
                   "A static function that nothing calls is dropped.");
}

Error riscw::layOutGraphs(Graphs &Pictures, Scratch &Temp) {
  size_t Count = Pictures.Sources.size();
  if (Count == 0)
    return Error::success();
  // Starting Graphviz takes longer than a small graph does, so each process is
  // dealt many. Of N processes, number J has graphs J, J + N, and so on.
  std::vector<Job> Jobs(
      std::min<size_t>(Count, hardware_concurrency().compute_thread_count()));
  for (auto [Number, Each] : enumerate(Jobs)) {
    std::string Batch;
    for (size_t Index = Number; Index < Count; Index += Jobs.size())
      Batch += Pictures.Sources[Index];
    std::string Input = Temp.newPath("graphs.dot");
    if (Error Failure = writeOutputFile(Input, Batch))
      return Failure;
    Each = {
        {"-Tsvg", Input}, Temp.newPath("graphs.svg"), Temp.newPath("errors")};
  }
  if (Error Failure = runTogether(tools::Dot, Jobs))
    return Failure;

  Pictures.Drawings.resize(Count);
  for (auto [Number, Each] : enumerate(Jobs)) {
    std::string Output = contentsOf(Each.OutputFile);
    StringRef Rest = Output;
    for (size_t Index = Number; Index < Count; Index += Jobs.size()) {
      if (!Each.Succeeded || !Rest.contains("</svg>"))
        return makeError("Graphviz could not lay out the graphs: " +
                             StringRef(contentsOf(Each.ErrorFile)).trim(),
                         "Run 'riscw doctor', or use --text.");
      auto [Drawing, After] = Rest.substr(Rest.find("<svg")).split("</svg>");
      Pictures.Drawings[Index] = (Drawing + "</svg>").str();
      Rest = After;
    }
  }
  return Error::success();
}
