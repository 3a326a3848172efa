//===-- Graphs.cpp - Which graphs a page holds ----------------------------===//
//
// A block that a stage left alone shares the graph of the stage before.
//
//===----------------------------------------------------------------------===//

#include "Report/Graphs.h"
#include "Report/Dot.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringMap.h"

using namespace llvm;
using namespace riscw::trace;

namespace riscw::report {

static void addGraphs(const Function &F, Graphs &Out, size_t &Budget) {
  StringMap<size_t> Known;
  ItemTable Table;
  for (const Stage &S : F.Stages) {
    Table.advance(S);
    if (S.Shape != Form::DAG && S.Shape != Form::Units)
      continue;
    for (const Block &B : S.Blocks) {
      if (B.Items.empty() || B.Items.size() > std::min(MaxNodesInGraph, Budget))
        continue;
      std::string Source = drawGraph(B, Table.itemsOf(B), "");
      auto [Entry, IsNew] = Known.try_emplace(Source, Out.Sources.size());
      Out.IndexOf[&B] = Entry->second;
      if (IsNew) {
        Out.Sources.push_back(std::move(Source));
        Budget -= B.Items.size();
      }
    }
  }
}

Graphs chooseGraphs(const Comparison &C) {
  std::vector<const Function *> BySize;
  for (const FunctionPair &Pair : C.functions())
    copy_if(Pair.Of, std::back_inserter(BySize),
            [](const Function *F) { return F != nullptr; });
  sort(BySize, [](const Function *A, const Function *B) {
    return std::pair(A->Stages.front().Items.size(), StringRef(A->Name)) <
           std::pair(B->Stages.front().Items.size(), StringRef(B->Name));
  });

  Graphs Chosen;
  size_t Budget = MaxNodesInPage;
  for (const Function *F : BySize)
    addGraphs(*F, Chosen, Budget);
  return Chosen;
}

} // namespace riscw::report
