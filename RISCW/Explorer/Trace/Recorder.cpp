//===-- Recorder.cpp - Record a compilation -------------------------------===//
//
// Finds the recorder of the function that each pass runs on.
//
//===----------------------------------------------------------------------===//

#include "Trace/Recorder.h"
#include "Trace/FunctionRecorder.h"
#include "Trace/Names.h"
#include "llvm/CodeGen/AsmPrinterHandler.h"
#include "llvm/PassInfo.h"

using namespace llvm;

namespace riscw::trace {

Recorder::Recorder(const Module &M, RecorderOptions Options, Observer &Watcher)
    : Options(std::move(Options)), Watcher(Watcher),
      Slots(&M, /*ShouldInitializeAllMetadata=*/false) {
  Active = this;
}

Recorder::~Recorder() {
  Active = nullptr;
  Current = nullptr;
}

FunctionRecorder *Recorder::find(const MachineFunction &MF) const {
  auto Found = UnderWay.find(&MF.getFunction());
  return Found == UnderWay.end() ? nullptr : Found->second.get();
}

bool Recorder::onlyLooks(const Pass &P) {
  const PassInfo *Info = Pass::lookupPassInfo(P.getPassID());
  static constexpr StringLiteral Onlookers[] = {
      "machineverifier", "machineinstr-printer", "mir-printer"};
  return Info && (Info->isAnalysis() ||
                  is_contained(Onlookers, Info->getPassArgument()));
}

static bool isWanted(const llvm::Function &F, const RecorderOptions &Options) {
  return Options.OnlyFunction.empty() ||
         isNamed(F.getName(), Options.OnlyFunction);
}

void Recorder::beginPass(const Pass &P, MachineFunction &MF) {
  llvm::Function &F = MF.getFunction();
  if (onlyLooks(P) || (!UnderWay.contains(&F) && !isWanted(F, Options)))
    return;

  Slots.incorporateFunction(F);
  std::unique_ptr<FunctionRecorder> &Entry = UnderWay[&F];
  if (!Entry) {
    Function &Out = Functions.emplace_back();
    Out.Name = F.hasName() ? F.getName().str()
                           : "<unnamed " + utostr(Functions.size()) + ">";
    Entry = std::make_unique<FunctionRecorder>(F, Slots, Watcher, Out,
                                               Options.KeepStages);
  }
  Current = Entry.get();
  Current->beginPass(P, MF);
}

void Recorder::endPass() {
  FunctionRecorder *Ended = std::exchange(Current, nullptr);
  if (!Ended)
    return;
  bool WasLastPass = Ended->Assembly.has_value();
  Ended->endPass();
  if (WasLastPass)
    UnderWay.erase(&Ended->machineFunction()->getFunction());
}

namespace {
/// The asm printer tells its handlers of each instruction.
class PrinterWatcher : public AsmPrinterHandler {
  void beginInstruction(const MachineInstr *MI) override {
    if (Recorder::Current)
      Recorder::Current->Assembly->beginInstruction(*MI);
  }
  void endInstruction() override {
    if (Recorder::Current)
      Recorder::Current->Assembly->endInstruction();
  }
  void beginFunction(const MachineFunction *) override {}
  void endFunction(const MachineFunction *) override {}
  void endModule() override {}
};
} // namespace

void Recorder::beginAssembly(AsmPrinter &Printer) {
  if (!Current)
    return;
  if (!std::exchange(IsWatchingPrinter, true))
    Printer.addAsmPrinterHandler(std::make_unique<PrinterWatcher>());
  Current->Assembly.emplace(Printer, Options.Assembly, Current->MIR,
                            Current->History);
}

void Recorder::snapshotIR(const llvm::Function &F, StringRef PassName,
                          StringRef Title) {
  if (isWanted(F, Options))
    Prepared.snapshot(F, PassName, Title);
}

void Recorder::finish(Trace &Out) {
  if (Current && Out.Failed) {
    Current->interrupt(*Out.Failed);
  } else if (auto Found = UnderWay.find(Now.Code);
             Out.Failed && Found != UnderWay.end()) {
    // Between two stages, the fault is in what the first has left.
    Out.Failed->InFunction = Found->second->Out.Name;
    Out.Failed->InStage = Found->second->Out.Stages.back().Name;
  }
  for (Function &F : Functions)
    Prepared.moveInto(F);
  Out.Functions.assign(std::make_move_iterator(Functions.begin()),
                       std::make_move_iterator(Functions.end()));
}

} // namespace riscw::trace
