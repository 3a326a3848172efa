//===-- RISCWFloatSyntax.cpp - Reading and printing a rounding mode -------===//
//
// It is the one kind of operand that F adds, besides its registers.
//
//===----------------------------------------------------------------------===//

#include "Float/RISCWFloatSyntax.h"
#include "MC/RISCWAsmParser.h"
#include "MC/RISCWInstPrinter.h"
#include "llvm/MC/MCInst.h"

using namespace llvm;

ParseStatus RISCWAsmParser::parseRoundingMode(OperandVector &Operands) {
  for (auto [Number, Name] : enumerate(RISCW::RoundingModeNames))
    if (!Name.empty() && Name == getTok().getString())
      return takeAsNumber(Operands, Number);
  return TokError("expected rne, rtz, rdn, rup, rmm or dyn");
}

void RISCWInstPrinter::printRoundingMode(const MCInst *MI, unsigned OpNo,
                                         raw_ostream &OS) {
  OS << RISCW::RoundingModeNames[MI->getOperand(OpNo).getImm()];
}
