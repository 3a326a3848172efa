//===-- RISCWPasses.h - The passes that follow both selectors -------------===//
//
// Once instructions are selected, nothing tells which selector chose them.
//
//===----------------------------------------------------------------------===//

#ifndef RISCW_MACHINE_RISCWPASSES_H
#define RISCW_MACHINE_RISCWPASSES_H

namespace llvm {

class FunctionPass;
class PassRegistry;

FunctionPass *createRISCWPeephole();
void initializeRISCWRunPeepholePass(PassRegistry &);

FunctionPass *createRISCWCallFrameInfo();
void initializeRISCWCallFrameInfoPass(PassRegistry &);

void registerRISCWAsmPrinter();

} // namespace llvm

#endif
