//===-- RISCWMCAsmInfo.cpp - The dialect of assembly ----------------------===//
//
// The dialect is that of the GNU assembler for RISC-V.
//
//===----------------------------------------------------------------------===//

#include "MC/RISCWMCAsmInfo.h"
#include "MC/RISCWNames.h"
#include "llvm/MC/MCExpr.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

RISCWMCAsmInfo::RISCWMCAsmInfo() {
  CommentString = "#";
  Data16bitsDirective = "\t.half\t";
  Data32bitsDirective = "\t.word\t";
  AlignmentIsInBytes = false;
  MaxInstLength = 8; // One line of inline assembly may be a `call` or a `li`.
  UseAtForSpecifier = false;
  SupportsDebugInformation = true;
  ExceptionsType = ExceptionHandling::DwarfCFI;
}

void RISCWMCAsmInfo::printSpecifierExpr(raw_ostream &OS,
                                        const MCSpecifierExpr &Expr) const {
  OS << '%' << RISCW::SpecifierNames[Expr.getSpecifier()] << '(';
  printExpr(OS, *Expr.getSubExpr());
  OS << ')';
}
