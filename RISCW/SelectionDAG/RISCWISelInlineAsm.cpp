//===-- RISCWISelInlineAsm.cpp - Inline assembly in a DAG -----------------===//
//
// LLVM builds the INLINEASM node and the copies around it. Only the constants
// that are RISCW's own are left to us.
//
// Twin: GlobalISel/RISCWInlineAsmLowering.cpp.
//
//===----------------------------------------------------------------------===//

#include "SelectionDAG/RISCWISelLowering.h"
#include "Shared/RISCWInlineAsm.h"

using namespace llvm;

/// Adding nothing to \p Ops refuses the operand.
void RISCWTargetLowering::LowerAsmOperandForConstraint(
    SDValue Op, StringRef Code, std::vector<SDValue> &Ops,
    SelectionDAG &DAG) const {
  if (auto *C = dyn_cast<ConstantSDNode>(Op))
    if (RISCW::takesImmediate(Code, C->getSExtValue()))
      Code = "n";
  TargetLowering::LowerAsmOperandForConstraint(Op, Code == "S" ? "s" : Code,
                                               Ops, DAG);
}
