//===-- Text.cpp - The comparison in a terminal ---------------------------===//
//
// Decides what is worth the lines. Up to emission, each stage that changed
// something is shown. The later passes are the same for both selectors, so
// only the state at the end of each phase is.
//
//===----------------------------------------------------------------------===//

#include "Report/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/Unicode.h"

using namespace llvm;
using namespace riscw::trace;

namespace riscw::report {

using Lines = std::vector<std::string>;

//===----------------------------------------------------------------------===//
// Columns
//===----------------------------------------------------------------------===//

/// Takes one character off \p Text and adds it to \p Out. One that a terminal
/// would obey instead of showing becomes '?'. Returns its width.
static unsigned moveCharacter(StringRef &Text, std::string &Out) {
  StringRef Character = Text.take_front(getNumBytesForUTF8(Text.front()));
  int Width = sys::unicode::columnWidthUTF8(Character);
  Text = Text.drop_front(Width < 0 ? 1 : Character.size());
  Out += Width < 0 ? "?" : Character;
  return Width < 0 ? 1 : Width;
}

/// Breaks each line, at a space if it can, into lines of exactly \p Width.
static Lines fit(const Lines &Column, unsigned Width) {
  Lines Fitted;
  for (StringRef Text : Column) {
    unsigned Indent = Text.starts_with(" ") ? 6 : 0;
    std::string Line;
    unsigned Used = 0;
    while (!Text.empty()) {
      size_t Word =
          Text.front() == ' ' ? Text.substr(1).split(' ').first.size() : 0;
      bool WordFitsBelow = Word < Width - Indent && Used > Indent;
      if (Used + 2 > Width || (WordFitsBelow && Used + Word + 2 > Width)) {
        Fitted.push_back(Line + std::string(Width - Used, ' '));
        Line.assign(Used = Indent, ' ');
        Text.consume_front(" ");
        continue;
      }
      Used += moveCharacter(Text, Line);
    }
    Fitted.push_back(Line + std::string(Width - Used, ' '));
  }
  return Fitted;
}

static void printColumns(raw_ostream &OS, const std::array<Lines, 2> &Columns,
                         unsigned Width) {
  unsigned Half = (Width - 2) / 2;
  Lines Left = fit(Columns[DAG], Half);
  Lines Right = fit(Columns[Global], Half);
  Left.resize(std::max(Left.size(), Right.size()), std::string(Half, ' '));
  Right.resize(Left.size());
  for (auto [L, R] : zip_equal(Left, Right))
    OS << StringRef(L + "| " + R).rtrim() << '\n';
}

static void printWide(raw_ostream &OS, const Lines &Column, unsigned Width) {
  for (StringRef Line : fit(Column, Width))
    OS << Line.rtrim() << '\n';
}

static void printRule(raw_ostream &OS, StringRef Title, unsigned Width) {
  OS << "-- " << Title << ' ' << std::string(Width - Title.size() - 4, '-')
     << '\n';
}

//===----------------------------------------------------------------------===//
// Stages
//===----------------------------------------------------------------------===//

static void addListing(Lines &Out, const Stage &S, const ItemTable &Table) {
  for (const Block &B : S.Blocks) {
    if (S.Shape == Form::IR)
      Out.push_back(B.Name + ":");
    else if (S.Shape != Form::Assembly)
      Out.push_back(B.Name + (B.IRBlock.empty() ? "" : "." + B.IRBlock) + ":");
    for (const Item *Each : Table.itemsOf(B)) {
      bool IsLabel = S.Shape == Form::Assembly && Each->Op.empty();
      if (!Each->isLeaf())
        for (StringRef Line : split(Each->Text, '\n'))
          Out.push_back((IsLabel ? "" : "  ") + Line.str());
    }
  }
}

static void addNotes(Lines &Out, const Stage &S) {
  for (const Note &Why : S.Notes)
    Out.push_back("  ; " + Why.About + ": " + Why.Text);
}

namespace {
/// Reads one selector's stages, a phase at a time.
class ColumnReader {
public:
  ColumnReader(const Comparison &C, const FunctionPair &Pair, Side Which)
      : F(Pair.Of[Which]), Failed(C.failureIn(Pair, Which)), Which(Which) {}

  Lines read(const PhaseInfo &Row) const;

private:
  const Function *F;
  const Failure *Failed;
  Side Which;
};
} // namespace

Lines ColumnReader::read(const PhaseInfo &Row) const {
  if (!F)
    return {};
  bool OnlyLast = Row.Which > Phase::Schedule;
  Lines Out;
  Lines Listing;
  SmallVector<StringRef> Busy;
  SmallVector<StringRef> Idle;
  ItemTable Table;
  for (const Stage &S : F->Stages) {
    Table.advance(S);
    if (S.InPhase != Row.Which)
      continue;
    (S.changed() ? Busy : Idle).push_back(S.Name);
    if (S.changed() && OnlyLast) {
      Listing.clear();
      addListing(Listing, S, Table);
    } else if (S.changed()) {
      Out.push_back("[" + S.Name + "] " + S.Title);
      addNotes(Out, S);
      addListing(Out, S, Table);
    }
  }
  if (OnlyLast && !Busy.empty()) {
    Out.push_back("[" + join(Busy, ", ") + "]");
    append_range(Out, Listing);
  } else if (!Idle.empty()) {
    Out.push_back(OnlyLast ? "No change." : "No change: " + join(Idle, ", "));
  }

  if (Failed && F->Stages.back().InPhase == Row.Which) {
    Out.push_back("FAILED in " + Failed->InStage + ":");
    for (StringRef Line : split(Failed->Message, '\n'))
      Out.push_back("  " + Line.str());
  }
  if (Out.empty())
    Out.emplace_back(Failed && F->Stages.back().InPhase < Row.Which
                         ? "Not reached."
                         : Row.IfAbsent[Which]);
  return Out;
}

static std::string summaryOf(const Comparison &C, const FunctionPair &Pair,
                             Side S) {
  std::string Text = std::string(SideTitles[S]) + ": ";
  const Function *F = Pair.Of[S];
  if (!C.Traces[S])
    return Text + "this target does not have it";
  if (!F)
    return Text + "stopped before this function";
  if (!F->Instructions)
    return Text + "did not finish";
  Text += utostr(*F->Instructions) +
          (*F->Instructions == 1 ? " instruction" : " instructions");
  if (F->Bytes)
    Text += ", " + utostr(*F->Bytes) + " bytes";
  return Text + (F->FellBack ? " (FELL BACK to SelectionDAG)" : "");
}

void printComparison(raw_ostream &OS, const Comparison &C, unsigned Width) {
  printWide(OS, {C.Title + " (" + C.Settings + ")"}, Width);
  for (const FunctionPair &Pair : C.functions()) {
    OS << '\n' << std::string(Width, '=') << '\n';
    printWide(OS, {"Function " + Pair.Name.str()}, Width);

    printRule(OS, "LLVM IR", Width);
    const Stage &IR = Pair.Of[Pair.Of[DAG] ? DAG : Global]->Stages.front();
    ItemTable Table;
    Table.advance(IR);
    Lines Listing;
    addListing(Listing, IR, Table);
    printWide(OS, Listing, Width);

    OS << std::string(Width, '-') << '\n';
    printColumns(OS, {Lines{SideTitles[DAG]}, Lines{SideTitles[Global]}},
                 Width);
    ColumnReader Left(C, Pair, DAG);
    ColumnReader Right(C, Pair, Global);
    for (const PhaseInfo &Row : phases()) {
      printRule(OS, Row.Title, Width);
      printColumns(OS, {Left.read(Row), Right.read(Row)}, Width);
    }
    OS << std::string(Width, '-') << '\n';
    printColumns(
        OS, {Lines{summaryOf(C, Pair, DAG)}, Lines{summaryOf(C, Pair, Global)}},
        Width);
  }
}

} // namespace riscw::report
