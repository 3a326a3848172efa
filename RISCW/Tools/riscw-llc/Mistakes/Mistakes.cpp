//===-- Mistakes.cpp - Stop rules that never end --------------------------===//
//
// Starts the other checks, and counts the steps of each combiner and legalizer:
// the rules that it applies, and the nodes or instructions that it handles. The
// limit depends on the code and not on time, so a run can be repeated.
//
//===----------------------------------------------------------------------===//

#include "Tools/riscw-llc/Mistakes/Mistakes.h"
#include "Tools/riscw-llc/SelectionFailure.h"
#include "Trace/FunctionRecorder.h"
#include "Trace/Inspector.h"
#include "Trace/NodeText.h"
#include "Trace/Recorder.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/CodeGen/GlobalISel/Utils.h"
#include "llvm/CodeGen/TargetInstrInfo.h"
#include "llvm/PassInfo.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/SaveAndRestore.h"
#include <set>

using namespace llvm;

namespace riscw::llc {

static cl::opt<unsigned> StepsPerOperation(
    "steps-per-operation", cl::init(200), cl::Hidden,
    cl::desc("How long a combiner or legalizer may work on each operation"));

//===----------------------------------------------------------------------===//
// The size of the code, in operations on words
//===----------------------------------------------------------------------===//

/// A multiplication or a shift may combine each word with each other.
static uint64_t weigh(ElementCount Lanes, uint64_t Bits) {
  uint64_t Words = divideCeil(Bits, 32);
  if (Lanes.isFixed())
    Words *= Lanes.getFixedValue();
  return SaturatingMultiply(Words, Words);
}

static uint64_t weigh(EVT Type) {
  if (!Type.isInteger() && !Type.isFloatingPoint())
    return 0;
  return weigh(Type.isVector() ? Type.getVectorElementCount()
                               : ElementCount::getFixed(1),
               Type.getScalarSizeInBits());
}

static uint64_t weigh(LLT Type) {
  if (!Type.isValid())
    return 0;
  return weigh(Type.isVector() ? Type.getElementCount()
                               : ElementCount::getFixed(1),
               Type.getScalarSizeInBits());
}

/// A combiner may move each constant of a long sum past each other term.
static double weighPairs(double Operations) {
  return Operations * Operations / 200;
}

/// This runs before each step of each block, so the usual types are not
/// weighed. A wide value counts once for its node, and once for each use.
static double sizeOf(const SelectionDAG &DAG) {
  double Size = 0;
  unsigned Nodes = 0;
  for (const SDNode &N : DAG.allnodes()) {
    ++Nodes;
    Size += std::max(N.getNumOperands() / 2, 1U);
    for (EVT Type : N.values())
      if (Type != MVT::i32 && Type != MVT::Other && Type != MVT::Glue)
        Size += double(weigh(Type)) * double(1 + N.use_size());
  }
  return Size + weighPairs(Nodes);
}

static double sizeOf(const MachineFunction &MF) {
  const MachineRegisterInfo &MRI = MF.getRegInfo();
  double Size = 0, Pairs = 0;
  for (const MachineBasicBlock &MBB : MF) {
    unsigned Length = 0;
    for (const MachineInstr &MI : MBB) {
      ++Length;
      uint64_t Widest = std::max(MI.getNumOperands() / 2, 1U);
      if (MI.isPreISelOpcode())
        for (const MachineOperand &MO : MI.operands())
          if (MO.isReg())
            Widest = std::max(Widest, weigh(MRI.getType(MO.getReg())));
      Size += Widest;
      // This may become a load and a store for each byte.
      if (MI.getOpcode() == TargetOpcode::G_MEMCPY_INLINE)
        if (auto Bytes = getIConstantVRegValWithLookThrough(
                MI.getOperand(2).getReg(), MRI))
          Size += Bytes->Value.getLimitedValue();
    }
    Pairs += weighPairs(Length);
  }
  // One pass does the work of several stages of the DAG. A maximum of two
  // halves takes 200 steps, in calls and their copies.
  return (Size * 5) + Pairs;
}

//===----------------------------------------------------------------------===//
// Counting
//===----------------------------------------------------------------------===//

namespace {
/// The steps of one combiner or legalizer.
class StepCount {
public:
  explicit StepCount(double Size) : Limit(10000 + (StepsPerOperation * Size)) {}

  /// By the limit, all else is long done. So what is still at work in the steps
  /// that follow is what never ends.
  bool isPastLimit() const { return Steps > Limit; }
  void step(unsigned Cost = 1) {
    Steps = std::max(Steps + 1, std::min(Steps + Cost, Limit));
    if (Steps > Limit + 500)
      fail();
  }

  std::set<std::string> Rules, Opcodes, Files;
  /// How many lowerings, each of the last one's result, have led to a node.
  DenseMap<const SDNode *, unsigned> Depth;

private:
  [[noreturn]] void fail() const {
    if (trace::FunctionRecorder *F = trace::Recorder::Current)
      F->History.keepOnlyStart();
    failOnMistake("this stage never ends: its rewrites undo or repeat each "
                  "other",
                  {{"rules:", join(Rules, ", ")},
                   {"opcodes:", join(Opcodes, ", ")},
                   {CodeLabel, join(Files, ", ")}});
  }

  double Limit;
  double Steps = 0;
};

class Checks : public trace::Inspector {
public:
  std::optional<StepCount> Count;

private:
  void beginPass(const MachineFunctionPass &P,
                 const MachineFunction &MF) override {
    checkHooksOf(*MF.getSubtarget().getTargetLowering());
    TII = MF.getSubtarget().getInstrInfo();
    const PassInfo *Info = Pass::lookupPassInfo(P.getPassID());
    StringRef Name = Info ? Info->getPassArgument() : "";
    if (Name == "legalizer")
      checkLegalizerLists(*TII);
    if (Name == "legalizer" || Name.ends_with("-combiner") ||
        Name.ends_with("-peephole"))
      Count.emplace(sizeOf(MF));
  }
  void endPass() override { Count.reset(); }

  void runStep(SelectionDAG &DAG, function_ref<void()> Run) override {
    Count.emplace(sizeOf(DAG));
    SelectionDAG::DAGNodeInsertedListener Listener(DAG, [&](SDNode *N) {
      SaveAndRestore Unheard(NewNode, N);
      Count->Depth.erase(N);
      if (Count->isPastLimit() && N->getNumOperands() != 0)
        Count->Opcodes.insert(trace::operationName(*N, DAG));
      Count->step();
    });
    Run();
    Count.reset();
  }

  void touching(unsigned Opcode) override {
    if (!Count)
      return;
    if (Count->isPastLimit())
      Count->Opcodes.insert(TII->getName(Opcode).str());
    Count->step();
  }

  const TargetInstrInfo *TII = nullptr;
};
} // namespace

static Checks TheChecks;

void catchMistakes() { trace::Inspector::Active = &TheChecks; }

void noteHook(StringRef File) {
  HookFile = File;
  if (TheChecks.Count && TheChecks.Count->isPastLimit())
    TheChecks.Count->Files.insert(File.str());
}

void noteRule(StringRef Name) {
  if (!TheChecks.Count)
    return;
  if (TheChecks.Count->isPastLimit())
    TheChecks.Count->Rules.insert(Name.str());
  TheChecks.Count->step();
}

void noteRewrite() {
  if (TheChecks.Count)
    TheChecks.Count->step();
}

// The legalizer walks the whole DAG again for each level of depth. If the DAG
// also grows, counting each as one step would take minutes to reach the limit.
void noteLowering(const SDNode *Old,
                  const SmallPtrSetImpl<const SDNode *> &Made) {
  if (!TheChecks.Count)
    return;
  unsigned Depth = TheChecks.Count->Depth.lookup(Old) + 1;
  for (const SDNode *N : Made)
    TheChecks.Count->Depth[N] = Depth;
  TheChecks.Count->step(Depth);
}

} // namespace riscw::llc
