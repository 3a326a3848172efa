//===-- Dot.cpp - Draw a graph --------------------------------------------===//
//
// The look is LLVM's own, so that its graphs in talks and posts are familiar.
// A node has its operands' ports on top and its results' types below. An arrow
// points at what a node needs: black for a value, dashed blue for a chain, red
// for glue. MIR's data flow is drawn the same way up, to be seen beside a DAG.
//
//===----------------------------------------------------------------------===//

#include "Report/Dot.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/JSON.h"

using namespace llvm;
using namespace riscw::trace;

namespace riscw::report {

/// \p Text as it must be written between quotes to stand for itself. A record
/// gives meaning to more characters than a title does.
static std::string escape(StringRef Text, StringRef Special = "{}<>|") {
  std::string Escaped;
  for (char C : json::isUTF8(Text) ? Text.str() : json::fixUTF8(Text)) {
    if (C == '\n')
      Escaped += "\\n";
    else if (C == '&')
      Escaped += "&amp;";
    else if (static_cast<unsigned char>(C) < ' ')
      Escaped += '?';
    else if (C == '"' || C == '\\' || Special.contains(C))
      Escaped += {'\\', C};
    else
      Escaped += C;
  }
  return Escaped;
}

/// A long text, such as a memory operand, would make the whole graph wide.
static std::string wrap(StringRef Text, size_t Width) {
  std::string Lines;
  size_t Column = 0;
  for (StringRef Word : split(Text.take_front(200), ' ')) {
    bool Fits = Column + Word.size() < Width;
    if (!Lines.empty())
      Lines += Fits ? ' ' : '\n';
    Lines += Word;
    Column = (Fits ? Column + 1 : 0) + Word.size();
  }
  return Lines;
}

static std::string labelOf(const Item &Node) {
  constexpr size_t Width = 26;
  if (Node.Op.size() + Node.Detail.size() <= Width || Node.Op.empty())
    return Node.Op + Node.Detail;
  return Node.Op + "\n" + wrap(Node.Detail, Width);
}

static std::string beginGraph(StringRef Name, StringRef Direction,
                              StringRef Shape, StringRef Title) {
  std::string Text;
  raw_string_ostream OS(Text);
  OS << "digraph " << Name << " {\n  rankdir=" << Direction
     << "; nodesep=0.2; ranksep=0.3; fontname=Helvetica;\n"
     << "  node [" << Shape
     << ", fontname=Helvetica, fontsize=11, margin=\"0.08,0.03\"];\n"
     << "  edge [arrowsize=0.7];\n";
  if (!Title.empty())
    OS << "  label=\"" << escape(Title.take_front(200), "") << "\";\n";
  return Text;
}

//===----------------------------------------------------------------------===//
// DAGs
//===----------------------------------------------------------------------===//

static void drawNode(raw_ostream &OS, const Item &Node, size_t Position) {
  bool IsUnit = Node.Types.empty();
  OS << "  n" << Node.Self << " [id=item" << Node.Self << ", label=\"{";
  if (!IsUnit && !Node.Operands.empty()) {
    ListSeparator Bar("|");
    OS << '{';
    for (size_t Port = 0; Port < Node.Operands.size(); ++Port)
      OS << Bar << "<s" << Port << '>' << Port;
    OS << "}|";
  }
  OS << escape(labelOf(Node)) << '|' << escape(Node.Name);
  if (IsUnit)
    OS << ", issued #" << Position + 1;
  if (!IsUnit) {
    ListSeparator Bar("|");
    OS << "|{";
    for (auto [Port, Type] : enumerate(Node.Types))
      OS << Bar << "<d" << Port << '>' << escape(Type);
    OS << '}';
  }
  OS << "}\"];\n";

  static constexpr const char *Styles[] = {"", " [color=blue, style=dashed]",
                                           " [color=red, style=bold]"};
  for (auto [Port, Input] : enumerate(Node.Operands)) {
    OS << "  n" << Node.Self;
    if (!IsUnit)
      OS << ":s" << Port;
    OS << " -> n" << Input.Source;
    if (!IsUnit)
      OS << ":d" << Input.Result;
    OS << Styles[Input.Type] << ";\n";
  }
}

std::string drawGraph(const Block &B, ArrayRef<const Item *> Items,
                      StringRef Title) {
  std::string Text = beginGraph("DAG", "BT", "shape=Mrecord", Title);
  raw_string_ostream OS(Text);
  for (auto [Position, Node] : enumerate(Items))
    drawNode(OS, *Node, Position);
  if (B.Root)
    OS << "  root [shape=plaintext, label=GraphRoot, height=0.2];\n"
       << "  root -> n" << B.Root << " [color=blue, style=dashed];\n";
  OS << "}\n";
  return Text;
}

//===----------------------------------------------------------------------===//
// MIR
//===----------------------------------------------------------------------===//

static constexpr const char *Box = "shape=box, style=rounded, height=0.3";

/// The instruction without what would crowd a graph: a call's register mask,
/// the implicit operands and the memory operands.
static StringRef essenceOf(StringRef Text) {
  for (StringRef Mark : {", <regmask", ", implicit", " :: "})
    Text = Text.split(Mark).first;
  return Text;
}

namespace {
struct Registers {
  SmallVector<std::string, 2> Written, Read;
};
} // namespace

/// The trace lists the virtual registers. The physical ones are in the text:
///   $x10 = COPY %1        PseudoCALL @f, implicit $x10, implicit-def $x10
static Registers registersOf(const Item &Instr) {
  Registers Found;
  for (unsigned Number : Instr.Defs)
    Found.Written.push_back("%" + utostr(Number));
  for (unsigned Number : Instr.Uses)
    Found.Read.push_back("%" + utostr(Number));
  auto [Results, Operands] = StringRef(Instr.Text).split(Instr.Op);
  for (auto [Part, AreResults] : {std::pair(Results, true), {Operands, false}})
    for (StringRef Each : split(Part, ',')) {
      if (!Each.contains('$') || Each.contains("<regmask") ||
          Each.contains('@'))
        continue;
      StringRef Name = Each.split('$').second.take_while(isAlnum);
      bool IsWritten = AreResults || Each.contains("implicit-def");
      (IsWritten ? Found.Written : Found.Read).push_back("$" + Name.str());
    }
  return Found;
}

std::string drawDataFlow(ArrayRef<const Item *> Instrs, StringRef Title) {
  std::string Text = beginGraph("MIR", "BT", Box, Title);
  raw_string_ostream OS(Text);
  StringMap<Id> LastWriter;
  for (const Item *Instr : Instrs) {
    OS << "  n" << Instr->Self << " [id=item" << Instr->Self << ", label=\""
       << escape(wrap(essenceOf(Instr->Text), 30), "") << "\"];\n";
    Registers Used = registersOf(*Instr);
    for (const std::string &Name : Used.Read) {
      bool IsVirtual = Name.front() == '%';
      if (Id Writer = LastWriter.lookup(Name))
        OS << "  n" << Instr->Self << " -> n" << Writer
           << (IsVirtual ? "" : " [color=red]") << ";\n";
      else if (IsVirtual) // It comes from another block, or around a loop.
        OS << "  v" << Name.substr(1)
           << " [shape=plaintext, width=0.3, label=\"" << Name << "\"];\n  n"
           << Instr->Self << " -> v" << Name.substr(1) << ";\n";
    }
    for (const std::string &Name : Used.Written)
      LastWriter[Name] = Instr->Self;
  }
  OS << "}\n";
  return Text;
}

std::string drawControlFlow(ArrayRef<Block> Blocks, StringRef Title) {
  std::string Text = beginGraph("CFG", "TB", Box, Title);
  raw_string_ostream OS(Text);
  StringMap<size_t> IndexOf;
  for (auto [Index, B] : enumerate(Blocks))
    IndexOf[B.Name] = Index;
  for (auto [Index, B] : enumerate(Blocks)) {
    bool HasTwoNames = !B.IRBlock.empty() && B.IRBlock != B.Name;
    std::string Name = HasTwoNames ? B.Name + "." + B.IRBlock : B.Name;
    OS << "  b" << Index << " [id=block" << Index << ", label=\""
       << escape(Name.substr(0, 60), "") << "\"];\n";
    StringSet<> Drawn;
    for (const std::string &Next : B.Successors)
      if (IndexOf.contains(Next) && Drawn.insert(Next).second)
        OS << "  b" << Index << " -> b" << IndexOf[Next] << ";\n";
  }
  OS << "}\n";
  return Text;
}

} // namespace riscw::report
