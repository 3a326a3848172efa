//===-- Dot.cpp - Draw a DAG ----------------------------------------------===//
//
// The look is LLVM's own, so that its graphs in talks and posts are familiar.
// A node has its operands' ports on top and its results' types below. An arrow
// points at what a node needs: black for a value, dashed blue for a chain, red
// for glue.
//
//===----------------------------------------------------------------------===//

#include "Report/Dot.h"
#include "llvm/ADT/StringExtras.h"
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

/// A long detail, such as a memory operand, would make the whole graph wide.
static std::string labelOf(const Item &Node) {
  constexpr size_t Width = 26;
  std::string Label = Node.Op;
  if (Label.size() + Node.Detail.size() <= Width || Node.Op.empty())
    return Label + Node.Detail;
  size_t Column = Width;
  for (StringRef Word : split(StringRef(Node.Detail).take_front(200), ' ')) {
    bool Fits = Column + Word.size() < Width;
    Label += (Fits ? " " : "\n") + Word.str();
    Column = (Fits ? Column + 1 : 0) + Word.size();
  }
  return Label;
}

static void drawNode(raw_ostream &OS, const Item &Node) {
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
  std::string Text;
  raw_string_ostream OS(Text);
  OS << "digraph DAG {\n"
        "  rankdir=BT; nodesep=0.2; ranksep=0.3; fontname=Helvetica;\n"
        "  node [shape=Mrecord, fontname=Helvetica, fontsize=11, "
        "margin=\"0.08,0.03\"];\n"
        "  edge [arrowsize=0.7];\n";
  if (!Title.empty())
    OS << "  label=\"" << escape(Title, "") << "\";\n";
  for (const Item *Node : Items)
    drawNode(OS, *Node);
  if (B.Root)
    OS << "  root [shape=plaintext, label=GraphRoot, height=0.2];\n"
       << "  root -> n" << B.Root << " [color=blue, style=dashed];\n";
  OS << "}\n";
  return Text;
}

} // namespace riscw::report
