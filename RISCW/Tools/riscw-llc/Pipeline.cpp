//===-- Pipeline.cpp - Run the code generator -----------------------------===//
//
// The backend builds its own pipeline, and LLVM cuts it for -start-* and
// -stop-*. Only -run-pass needs one made here.
//
//===----------------------------------------------------------------------===//

#include "Tools/riscw-llc/Pipeline.h"
#include "Tools/riscw-llc/Diagnostics.h"
#include "Tools/riscw-llc/Plugin.h"
#include "Tools/riscw-llc/Resume.h"
#include "Tools/riscw-llc/Targets.h"
#include "Tools/riscw-llc/Views.h"
#include "Trace/Preparation.h"
#include "llvm/Analysis/RuntimeLibcallInfo.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/CodeGen/CommandFlags.h"
#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/CodeGen/MachineModuleInfo.h"
#include "llvm/CodeGen/Passes.h"
#include "llvm/CodeGen/TargetPassConfig.h"
#include "llvm/IR/LegacyPassManager.h"
#include "llvm/InitializePasses.h"
#include "llvm/MC/MCContext.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Target/TargetLoweringObjectFile.h"

using namespace llvm;

namespace riscw::llc {

static cl::list<std::string>
    RunPasses("run-pass", cl::CommaSeparated, cl::value_desc("pass"),
              cl::desc("Run only these passes, on MIR"));
static cl::alias PassesAlias("passes", cl::aliasopt(RunPasses),
                             cl::CommaSeparated,
                             cl::desc("Alias for -run-pass"));
static cl::opt<bool> VerifyEach("verify-each",
                                cl::desc("The same as -verify-machineinstrs"));
static cl::opt<bool>
    Resume("resume", cl::desc("Compile MIR from the stage that it is at"));

void registerPasses() {
  PassRegistry &Registry = *PassRegistry::getPassRegistry();
  initializeCore(Registry);
  initializeCodeGen(Registry);
  initializeGlobalISel(Registry);
  initializeScalarOpts(Registry);
  initializeTransformUtils(Registry);
  // Every pipeline has these, and none of the groups above does.
  initializeExpandReductionsPass(Registry);
  initializeRegAllocScoringPass(Registry);
  initializeReplaceWithVeclibLegacyPass(Registry);
}

/// Sets one of LLVM's flags, unless the command line has.
static void setByDefault(StringRef Name, StringRef Value) {
  cl::Option *Flag = cl::getRegisteredOptions().lookup(Name);
  if (Flag->getNumOccurrences() == 0)
    Flag->addOccurrence(0, Name, Value);
}

[[noreturn]] static void failOnUnknownPass(StringRef Name) {
  fail("there is no pass named '" + Name + "'",
       "-debug-pass=Arguments lists the passes of a pipeline.");
}

/// The passes that -start-* and -stop-* name, each after its flag.
static SmallVector<std::pair<StringRef, StringRef>> getStartsAndStops() {
  SmallVector<std::pair<StringRef, StringRef>> Given;
  for (StringRef Name :
       {"start-before", "start-after", "stop-before", "stop-after"}) {
    const auto *Flag = static_cast<cl::opt<std::string> *>(
        cl::getRegisteredOptions().lookup(Name));
    // PASS,N means one run of a pass that runs several times.
    if (!Flag->empty())
      Given.emplace_back(Name, StringRef(*Flag).split(',').first);
  }
  return Given;
}

/// Without -global-isel its passes are not in the pipeline, and LLVM would
/// silently run past a stop at one of them.
static void checkStartAndStop(const TargetMachine &TM) {
  if (TM.Options.EnableGlobalISel)
    return;
  if (Views::wantMIR())
    fail("the -view-*-mir flags draw the passes of GlobalISel",
         "Add -global-isel.");
  for (auto [Flag, Pass] : getStartsAndStops())
    if (Pass == "irtranslator" || Pass == "regbankselect" ||
        Pass == "localizer" || Pass == "instruction-select" ||
        Pass.contains("legalizer"))
      fail("-" + Flag + "=" + Pass + " names a pass of GlobalISel",
           "Add -global-isel.");
}

/// LLVM does not say why it could not build a pipeline. A plugin is known by
/// now to have its printers, so what it lacks is a selector.
[[noreturn]] static void failOnPipeline(const TargetMachine &TM) {
  if (!isPlugin(TM.getTarget()))
    fail("this backend cannot write that -filetype");
  if (TM.Options.EnableGlobalISel)
    fail("the plugin lacks a pass of GlobalISel",
         "Its TargetPassConfig must override addIRTranslator, "
         "addLegalizeMachineIR,\naddRegBankSelect and "
         "addGlobalInstructionSelect.");
  fail("the plugin has no pass for SelectionDAG",
       "Its TargetPassConfig must override addInstSelector.");
}

static void addNamedPasses(legacy::PassManager &PM, Input &In,
                           MachineModuleInfoWrapperPass *MMI,
                           raw_ostream &Out) {
  if (!In.MIR)
    fail("-run-pass needs MIR as its input",
         "Make it with -stop-before=PASS, and name it .mir or pass -x mir.");
  TargetPassConfig *Config = In.TM->createPassConfig(PM);
  if (TargetPassConfig::hasLimitedCodeGenPipeline())
    fail("-run-pass cannot be used with -" +
         TargetPassConfig::getLimitedCodeGenPipelineReason());
  Config->setDisableVerify(!In.Verify);
  PM.add(Config);
  PM.add(MMI);
  Config->printAndVerify("");
  for (const std::string &Name : RunPasses) {
    if (Name == "none")
      continue;
    const PassInfo *Info = PassRegistry::getPassRegistry()->getPassInfo(Name);
    if (!Info || !Info->getNormalCtor())
      failOnUnknownPass(Name);
    Pass *P = Info->createPass();
    std::string Banner = "After " + P->getPassName().str();
    Config->addMachinePrePasses();
    PM.add(P);
    Config->addMachinePostPasses(Banner);
  }
  Config->setInitialized();
  PM.add(createPrintMIRPass(Out));
  PM.add(createFreeMachineFunctionPass());
}

static void readMachineCode(Input &In, MachineModuleInfo &MMI) {
  In.TM->getObjFileLowering()->Initialize(MMI.getContext(), *In.TM);
  if (In.MIR && In.MIR->parseMachineFunctions(*In.M, MMI))
    fail("the input is not valid MIR");
}

MachineModuleInfoWrapperPass *prepareMachineCode(Input &In) {
  auto *MMI = new MachineModuleInfoWrapperPass(In.TM.get());
  if (!Resume)
    return MMI;
  if (!In.MIR)
    fail("-resume needs MIR as its input", "Name it .mir, or pass -x mir.");
  if (!RunPasses.empty() || any_of(getStartsAndStops(), [](auto &Given) {
        return Given.first.starts_with("start");
      }))
    fail("-resume chooses the first pass itself",
         "Leave out -run-pass, -start-before and -start-after.");
  bool HasIR = !In.M->empty();
  readMachineCode(In, MMI->getMMI());
  if (!HasIR && !In.M->empty())
    note("The file has no IR, so LLVM makes up an empty IR function for each "
         "machine function.");
  return MMI;
}

/// The input was verified when it was read. LLVM would verify the IR twice
/// more, to check its passes. For RISCW we do that only on request, as clang
/// does.
static bool wantsVerifierPasses(const Input &In) {
  cl::Option *Flag = cl::getRegisteredOptions().lookup("verify-machineinstrs");
  return In.Verify &&
         (!isRISCW(In.TM->getTarget()) || Flag->getNumOccurrences() != 0 ||
          is_contained(make_second_range(getStartsAndStops()), "verify"));
}

void compile(Input &In, MachineModuleInfoWrapperPass *MMI,
             raw_pwrite_stream &Out) {
  TargetMachine &TM = *In.TM;
  const TargetOptions &Options = TM.Options;
  // LLVM would use FastISel at -O0, and then there is no DAG to look at. Only
  // its flag can prevent that.
  setByDefault("fast-isel", "false");
  bool IsPlugin = isPlugin(TM.getTarget());
  if (VerifyEach ||
      ((IsPlugin || isRISCW(TM.getTarget())) && std::getenv("RISCW_VERIFY")))
    setByDefault("verify-machineinstrs", "true");
  for (auto [Flag, Pass] : getStartsAndStops())
    if (!PassRegistry::getPassRegistry()->getPassInfo(Pass))
      failOnUnknownPass(Pass);
  if (Resume) {
    const StartingPoint &Start = findStartingPoint(*In.M, MMI->getMMI());
    setByDefault(Start.Flag, Start.Pass);
    setByDefault("global-isel", "true");
  }

  trace::WatchedPassManager PM;
  const Triple &TT = TM.getTargetTriple();
  PM.add(new TargetLibraryInfoWrapperPass(describeLibrary(TM)));
  PM.add(new RuntimeLibraryInfoWrapper(
      TT, Options.ExceptionModel, Options.FloatABIType, Options.EABIVersion,
      Options.MCOptions.ABIName, Options.VecLib));

  if (!RunPasses.empty()) {
    addNamedPasses(PM, In, MMI, Out);
  } else {
    if (IsPlugin && TargetPassConfig::willCompleteCodeGenPipeline())
      checkPluginCanWrite(TM, MMI->getMMI().getContext());
    if (TM.addPassesToEmitFile(PM, Out, /*DwoOut=*/nullptr,
                               codegen::getFileType(), !wantsVerifierPasses(In),
                               MMI))
      failOnPipeline(TM);
    checkStartAndStop(TM);
  }

  if (!Resume)
    readMachineCode(In, MMI->getMMI());
  PM.run(*In.M);
  if (MMI->getMMI().getContext().hadError())
    fail("the assembler rejected the generated code");
}

} // namespace riscw::llc
