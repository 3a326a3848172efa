//===-- FunctionRecorder.cpp - One function, from IR to assembly ----------===//
//
// Decides the phase of a pass. Each target has passes of its own, so the
// function's properties tell the phase, and not the pass's name.
//
//===----------------------------------------------------------------------===//

#include "Trace/FunctionRecorder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/PassInfo.h"
#include "llvm/PassRegistry.h"

using namespace llvm;

namespace riscw::trace {

FunctionRecorder::FunctionRecorder(llvm::Function &F, ModuleSlotTracker &Slots,
                                   Observer &Watcher, Function &Out,
                                   bool KeepStages)
    : Out(Out), IR(F, Slots, History, Out), MIR(IR, Slots, History), F(F),
      Slots(Slots), Watcher(Watcher), KeepStages(KeepStages) {}

/// The IRTranslator makes no call that says which instruction it has reached.
/// But it asks each for its !pcsections, and that question reaches a hook if
/// the instruction has any metadata at all. So, for that pass, all have some.
void FunctionRecorder::markInstructions(bool Marked) {
  LLVMContext &Context = F.getContext();
  unsigned Kind = Context.getMDKindID("riscw.trace");
  MDNode *Mark = Marked ? MDNode::get(Context, {}) : nullptr;
  for (Instruction &I : instructions(F))
    I.setMetadata(Kind, Mark);
  MIR.IsTranslating = Marked;
}

void FunctionRecorder::beginPass(const Pass &P, const MachineFunction &Code) {
  bool IsFirstPass = !MF;
  MF = &Code;
  if (IsFirstPass && KeepStages && !MF->empty()) {
    Stage &Input = Out.Stages.emplace_back();
    Input.Name = "input";
    Input.Title = "MIR, as it was given";
    Input.InPhase = Phase::Build;
    MIR.snapshot(*MF, Input);
  }

  const PassInfo *Info = Pass::lookupPassInfo(P.getPassID());
  Running = {};
  Running.Title = P.getPassName();
  Running.Name = Info ? Info->getPassArgument() : P.getPassName();
  Before = MF->getProperties();
  if (Running.Name == "irtranslator" && KeepStages)
    markInstructions(true);
}

void FunctionRecorder::beginDAGs(SelectionDAG &Graph,
                                 FunctionLoweringInfo &Lowering) {
  History.Translating = IR.idOf(F);
  MIR.explainPHIs(Lowering);
  DAG.emplace(Graph, Lowering, IR, Slots, History, Watcher);
}

Phase FunctionRecorder::phaseOfPass() const {
  if (MIR.IsTranslating)
    return Phase::Build;
  const MachineFunctionProperties &After = MF->getProperties();
  if (IsSelected || Before.hasSelected()) {
    if (After.hasIsSSA())
      return Phase::Optimize;
    return Before.hasNoVRegs() ? Phase::Finish : Phase::RegAlloc;
  }
  // A pass that fails sets no property, so these three are known by name.
  if (Running.Name == "instruction-select")
    return Phase::Select;
  if (Running.Name == "regbankselect" || After.hasRegBankSelected())
    return Phase::RegBank;
  if (Running.Name == "legalizer")
    return Phase::Legalize;
  return After.hasLegalized() ? Phase::Recombine : Phase::Combine;
}

void FunctionRecorder::endPass() {
  Running.InPhase = phaseOfPass();
  if (MIR.IsTranslating)
    markInstructions(false);
  Out.FellBack |= MF->getProperties().hasFailedISel();

  if (DAG) {
    Running.Links = DAG->finish(Out);
    Running.Name = "dag-emit";
    Running.Title = "Emit MIR";
    Running.InPhase = Phase::Schedule;
    DAG.reset();
    IsSelected = true;
  }
  if (!KeepStages) {
    History.endStage(Running);
    Out.Stages.clear();
  } else if (Assembly) {
    Assembly->finish(Out);
    Assembly.reset();
  } else {
    MIR.snapshot(*MF, Running);
    Out.Stages.push_back(std::move(Running));
  }
}

void FunctionRecorder::interrupt(Failure &Why) {
  Why.InFunction = Out.Name;
  Why.Subject = Rejected ? Rejected : History.Rewriting;
  if (DAG) {
    Why.InStage = DAG->stepName();
    DAG->interrupt();
    DAG->finish(Out);
    return;
  }
  Why.InStage = Assembly ? "assembly" : Running.Name;
  endPass();
}

} // namespace riscw::trace
