//===-- RISCWOptimizePasses.h - Optimize's passes -------------------------===//
//
// Full/ puts each in the pipeline.
//
//===----------------------------------------------------------------------===//

#ifndef RISCW_OPTIMIZE_RISCWOPTIMIZEPASSES_H
#define RISCW_OPTIMIZE_RISCWOPTIMIZEPASSES_H

namespace llvm {

class FunctionPass;
class Pass;
class PassRegistry;

// On IR, in BeforeSelection/.

Pass *createRISCWStepPointers();
void initializeRISCWStepPointersPass(PassRegistry &);

Pass *createRISCWDropCounters();
void initializeRISCWDropCountersPass(PassRegistry &);

FunctionPass *createRISCWMoveOffsets();
void initializeRISCWMoveOffsetsPass(PassRegistry &);

FunctionPass *createRISCWMakeBranches();
void initializeRISCWMakeBranchesPass(PassRegistry &);

// In GlobalISel. The first is on IR too.

FunctionPass *createRISCWPrepareTranslator();
void initializeRISCWPrepareTranslatorPass(PassRegistry &);

FunctionPass *createRISCWPreLegalizerOptimizer();
void initializeRISCWPreLegalizerOptimizerPass(PassRegistry &);

FunctionPass *createRISCWPostLegalizerOptimizer();
void initializeRISCWPostLegalizerOptimizerPass(PassRegistry &);

/// LLVM's localizer, and then the constants that it leaves to phis.
FunctionPass *createRISCWLocalizer();

// After either selector.

FunctionPass *createRISCWPeephole();
void initializeRISCWRunPeepholePass(PassRegistry &);

FunctionPass *createRISCWSplitEarlyExit();
void initializeRISCWSplitEarlyExitPass(PassRegistry &);

// On physical registers, in AfterAllocation/.

FunctionPass *createRISCWReuseValues();
void initializeRISCWReuseValuesPass(PassRegistry &);

FunctionPass *createRISCWRemoveJumps();
void initializeRISCWRemoveJumpsPass(PassRegistry &);

FunctionPass *createRISCWShareFrames();
void initializeRISCWShareFramesPass(PassRegistry &);

} // namespace llvm

#endif
