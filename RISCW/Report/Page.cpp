//===-- Page.cpp - The comparison as one HTML file ------------------------===//
//
// Each function is compressed by itself, and the page unpacks only the one
// that is picked. So a large module opens as fast as a small one.
// Page/types.js describes the data.
//
//===----------------------------------------------------------------------===//

#include "Report/Page.h"
#include "Trace/JSON.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Base64.h"
#include "llvm/Support/Compression.h"

using namespace llvm;
using namespace riscw::trace;

namespace riscw::report {

/// Each comes after those that it imports.
static constexpr const char *Scripts[] = {
    "dom.js",   "data.js",  "lineage.js", "explanations.js",
    "graph.js", "stage.js", "columns.js", "main.js"};

/// In base 64, no name in the user's program can be taken for HTML.
static void embed(raw_ostream &OS, const Twine &ElementId,
                  function_ref<void(json::OStream &)> Write) {
  std::string Text;
  raw_string_ostream TextStream(Text);
  json::OStream J(TextStream);
  J.object([&] { Write(J); });
  SmallVector<uint8_t, 0> Packed;
  compression::zlib::compress(arrayRefFromStringRef(Text), Packed);
  OS << R"(<script type="application/octet-stream" id=")" << ElementId << "\">"
     << encodeBase64(Packed) << "</script>\n";
}

static void writeIndex(json::OStream &J, const Comparison &C) {
  J.attribute("title", jsonText(C.Title));
  J.attribute("settings", jsonText(C.Settings));
  J.attribute("maxNodes", MaxNodesInGraph);
  J.attributeArray("sides", [&] {
    for (Side S : Sides)
      J.object([&] {
        const std::optional<Trace> &Column = C.Traces[S];
        J.attribute("title", SideTitles[S]);
        J.attribute("exists", Column.has_value());
        if (Column && Column->Failed) {
          J.attributeBegin("failure");
          writeJSON(J, *Column->Failed);
          J.attributeEnd();
        }
      });
  });
  J.attributeArray("phases", [&] {
    for (const PhaseInfo &Row : phases())
      J.value(json::Object{{"name", nameOf(Row.Which)},
                           {"title", Row.Title},
                           {"ifAbsent", json::Array(Row.IfAbsent)}});
  });
  J.attributeArray("functions", [&] {
    for (const FunctionPair &Pair : C.functions())
      J.value(jsonText(Pair.Name));
  });
}

/// The lines of source from the function's first to its last.
static void writeSource(json::OStream &J, const Function &F,
                        const PageInputs &In) {
  ArrayRef<std::string> Lines = In.ReadSource(F.File);
  size_t First = Lines.size() + 1;
  size_t Last = 0;
  for (const Item &Each : F.Stages.front().Items) {
    if (Each.Line == 0 || Each.Line > Lines.size())
      continue;
    First = std::min<size_t>(First, Each.Line);
    Last = std::max<size_t>(Last, Each.Line);
  }
  if (Last != 0 && Last < Lines.size() &&
      StringRef(Lines[Last]).starts_with("}"))
    ++Last;
  J.attribute("firstLine", First);
  J.attributeArray("source", [&] {
    for (size_t Line = First; Line <= Last; ++Line)
      J.value(jsonText(Lines[Line - 1]));
  });
}

static void writeGraphs(json::OStream &J, const FunctionPair &Pair,
                        const Graphs &Pictures) {
  std::map<size_t, std::vector<std::string>> PlacesOfDrawing;
  for (Side S : Sides) {
    if (!Pair.Of[S])
      continue;
    for (auto [StageIndex, Each] : enumerate(Pair.Of[S]->Stages))
      for (auto [BlockIndex, B] : enumerate(Each.Blocks))
        if (auto It = Pictures.IndexOf.find(&B); It != Pictures.IndexOf.end())
          PlacesOfDrawing[It->second].push_back(
              utostr(S) + "/" + utostr(StageIndex) + "/" + utostr(BlockIndex));
  }
  J.attributeArray("graphs", [&] {
    for (const auto &[Drawing, Places] : PlacesOfDrawing)
      J.value(json::Object{{"svg", jsonText(Pictures.Drawings[Drawing])},
                           {"places", json::Array(Places)}});
  });
}

static std::string embedData(const PageInputs &In) {
  std::string Data;
  raw_string_ostream OS(Data);
  embed(OS, "index", [&](json::OStream &J) { writeIndex(J, In.Compared); });
  unsigned Count = 0;
  for (const FunctionPair &Pair : In.Compared.functions())
    embed(OS, "function-" + Twine(Count++), [&](json::OStream &J) {
      J.attributeArray("sides", [&] {
        for (const Function *F : Pair.Of)
          F ? writeJSON(J, *F) : J.value(nullptr);
      });
      writeSource(J, *Pair.Of[Pair.Of[DAG] ? DAG : Global], In);
      writeGraphs(J, Pair, In.Pictures);
    });
  return Data;
}

/// The scripts are modules, so that linters can check each. Joined into one,
/// they need no imports.
static Expected<std::string> joinScripts(const PageInputs &In) {
  std::string Joined;
  for (StringRef Name : Scripts) {
    Expected<std::string> Script = In.ReadAsset(Name);
    if (!Script)
      return Script.takeError();
    for (StringRef Line : split(*Script, '\n'))
      if (!Line.starts_with("import "))
        Joined += Line.str() + "\n";
  }
  return Joined;
}

Expected<std::string> makePage(const PageInputs &In) {
  if (!compression::zlib::isAvailable())
    return createStringError("this LLVM was built without zlib, which the page "
                             "needs\nUse --text, or Debian's LLVM.");
  Expected<std::string> Skeleton = In.ReadAsset("page.html");
  if (!Skeleton)
    return Skeleton.takeError();
  Expected<std::string> Style = In.ReadAsset("page.css");
  if (!Style)
    return Style.takeError();
  Expected<std::string> Script = joinScripts(In);
  if (!Script)
    return Script.takeError();

  auto [Head, Rest] = StringRef(*Skeleton).split("<!-- style -->");
  auto [Body, End] = Rest.split("<!-- data and scripts -->");
  return (Head + "<style>\n" + *Style + "</style>" + Body + embedData(In) +
          "<script type=\"module\">\n" + *Script + "</script>" + End)
      .str();
}

} // namespace riscw::report
