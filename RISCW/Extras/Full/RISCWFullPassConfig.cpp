//===-- RISCWFullPassConfig.cpp - The whole pipeline ----------------------===//
//
// Which passes the extras add, and where. Read Target/RISCWTargetMachine.cpp
// first: it has the selectors' own stages.
//
//===----------------------------------------------------------------------===//

#include "Full/RISCWFullPassConfig.h"
#include "Full/RISCWExtras.h"
#include "Full/RISCWFullParts.h"
#include "Full/RISCWRequirements.h"
#include "GlobalISel/RISCWGlobalISel.h"
#include "SelectionDAG/RISCWSelectionDAG.h"
#include "llvm/CodeGen/Passes.h"
#include "llvm/IR/PassInstrumentation.h"
#include "llvm/InitializePasses.h"

using namespace llvm;

namespace {

/// What every build has.
class PlainPassConfig : public RISCWPassConfig {
public:
  using RISCWPassConfig::RISCWPassConfig;

  /// RareIR/ lifts most of the core's limits, and has errors for the rest.
  bool doInitialization(Module &M) override {
    checkRISCWModule(M, *TM);
    return false;
  }
  void addIRPasses() override {
    addPass(new RISCWVectorPrepareIR);
#ifdef RISCW_VECTOR
    if (isOptimizing() && hasVectors())
      addPass(createRISCWFindStrides());
#endif
    RISCWPassConfig::addIRPasses();
  }
  bool addInstSelector() override {
    turnOffFastISel();
    addPass(createRISCWFullISelDag(*TM, getOptLevel()));
    return false;
  }
  bool addIRTranslator() override {
    addPass(createRISCWSimplifyInlineAsm());
#ifdef RISCW_VECTOR
    if (hasVectors())
      addPass(createRISCWHideTruncations());
#endif
    return RISCWPassConfig::addIRTranslator();
  }
  void addPreEmitPass() override {
    RISCWPassConfig::addPreEmitPass();
    addPass(new RISCWVectorCallFrameInfo);
  }

#ifdef RISCW_VECTOR
protected:
  bool hasVectors() const {
    return TM->getMCSubtargetInfo()->hasFeature(RISCW::FeatureZve32x);
  }
#endif
};

#ifdef RISCW_OPTIMIZE
class OptimizePassConfig : public PlainPassConfig {
public:
  using PlainPassConfig::PlainPassConfig;

  void addIRPasses() override {
    PlainPassConfig::addIRPasses();
    // These three finish what LLVM's loop strength reduction has begun.
    if (isOptimizing()) {
      addPass(createRISCWStepPointers());
      addPass(createRISCWDropCounters());
      addPass(createRISCWMoveOffsets());
    }
  }
  void addCodeGenPrepare() override {
    // Arithmetic on chars and shorts is done in words, where that saves masks.
    if (isOptimizing())
      addPass(createTypePromotionLegacyPass());
    PlainPassConfig::addCodeGenPrepare();
  }
  bool addPreISel() override {
    if (isOptimizing()) {
      // Small globals and strings in one block share a base address.
      addPass(createGlobalMergePass(TM, /*MaximalOffset=*/4095,
                                    /*OnlyOptimizeForSize=*/false,
                                    /*MergeExternalByDefault=*/true,
                                    /*MergeConstantByDefault=*/true));
      addPass(createRISCWMakeBranches());
    }
    return PlainPassConfig::addPreISel();
  }

  bool addIRTranslator() override {
    if (isOptimizing())
      addPass(createRISCWPrepareTranslator());
    return PlainPassConfig::addIRTranslator();
  }

  // These three take the place of the core's.
  void addPreLegalizeMachineIR() override {
    if (isOptimizing())
      addPass(createRISCWPreLegalizerOptimizer());
  }
  void addPreRegBankSelect() override {
    addPass(createRISCWPostLegalizerOptimizer());
  }
  void addPreGlobalInstructionSelect() override {
    addPass(createRISCWLocalizer());
  }

  void addPreRegAlloc() override {
    PlainPassConfig::addPreRegAlloc();
    if (isOptimizing()) {
      addPass(createRISCWPeephole());
      addPass(createRISCWSplitEarlyExit());
    }
  }

  // LLVM calls these two only when it optimizes.
  void addMachineLateOptimization() override {
    addPass(createRISCWReuseValues());
    PlainPassConfig::addMachineLateOptimization();
  }
  void addBlockPlacement() override {
    PlainPassConfig::addBlockPlacement();
    addPass(createRISCWShareFrames());
    addPass(createRISCWRemoveJumps());
  }
};
#else
using OptimizePassConfig = PlainPassConfig;
#endif

#ifdef RISCW_VECTOR
bool startsOrStopsAt(StringRef Pass) {
  PassInstrumentationCallbacks Unused;
  auto Flags = expectedToOptional(TargetPassConfig::getStartStopInfo(Unused));
  return Flags && (Flags->StartPass == Pass || Flags->StopPass == Pass);
}

class VectorPassConfig : public OptimizePassConfig {
public:
  VectorPassConfig(TargetMachine &TM, PassManagerBase &PM)
      : OptimizePassConfig(TM, PM) {
    // This drops a counter that steps by vscale, which RISCW's own pass cannot.
    // Scalar loops are better without it, but a flag may still stop there.
    EnableLoopTermFold = hasVectors() || startsOrStopsAt("loop-term-fold");
  }

  bool addPreISel() override {
    OptimizePassConfig::addPreISel();
    if (hasVectors()) {
      addPass(createRISCWFixedVectors());
      addPass(createRISCWLowerVectors());
    }
    return false;
  }
  void addPreRegAlloc() override {
    if (isOptimizing() && hasVectors()) {
      addPass(createRISCWVectorPeephole());
      addPass(createRISCWShrinkLengths());
      addPass(createRISCWPairStrides());
    }
    OptimizePassConfig::addPreRegAlloc();
    if (hasVectors()) {
      addPass(createRISCWInsertVSETVLI());
      addPass(createRISCWExpandVectorPseudos());
    }
  }
  void addPostRegAlloc() override {
    OptimizePassConfig::addPostRegAlloc();
    if (hasVectors())
      addPass(createRISCWSaveVectors());
  }
};
#else
using VectorPassConfig = OptimizePassConfig;
#endif

} // namespace

TargetPassConfig *llvm::createRISCWFullPassConfig(TargetMachine &TM,
                                                  PassManagerBase &PM) {
  return new VectorPassConfig(TM, PM);
}

void llvm::initializeRISCWFullPasses(PassRegistry &Passes) {
  initializeGlobalISel(Passes);
  initializeRISCWDAGToDAGISelLegacyPass(Passes);
  initializeRISCWPrepareIRPass(Passes);
  initializeRISCWSimplifyInlineAsmPass(Passes);
  initializeRISCWCallFrameInfoPass(Passes);

#ifdef RISCW_OPTIMIZE
  initializeGlobalMergePass(Passes);
  initializeRISCWPreLegalizerOptimizerPass(Passes);
  initializeRISCWPostLegalizerOptimizerPass(Passes);
  initializeRISCWRunPeepholePass(Passes);
  initializeRISCWStepPointersPass(Passes);
  initializeRISCWDropCountersPass(Passes);
  initializeRISCWMoveOffsetsPass(Passes);
  initializeRISCWMakeBranchesPass(Passes);
  initializeRISCWPrepareTranslatorPass(Passes);
  initializeRISCWSplitEarlyExitPass(Passes);
  initializeRISCWShareFramesPass(Passes);
  initializeRISCWReuseValuesPass(Passes);
  initializeRISCWRemoveJumpsPass(Passes);
#else
  initializeRISCWPreLegalizerCombinerPass(Passes);
  initializeRISCWPostLegalizerCombinerPass(Passes);
#endif

#ifdef RISCW_VECTOR
  initializeRISCWFixedVectorsPass(Passes);
  initializeRISCWFindStridesPass(Passes);
  initializeRISCWLowerVectorsPass(Passes);
  initializeRISCWHideTruncationsPass(Passes);
  initializeRISCWVectorPeepholePass(Passes);
  initializeRISCWShrinkLengthsPass(Passes);
  initializeRISCWPairStridesPass(Passes);
  initializeRISCWInsertVSETVLIPass(Passes);
  initializeRISCWExpandVectorPseudosPass(Passes);
  initializeRISCWSaveVectorsPass(Passes);
#endif
}
