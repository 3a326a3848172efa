//===-- JSONReader.cpp - Read a trace -------------------------------------===//
//
// A field that is missing keeps its default, and an unknown one is ignored, so
// fields can be added within a version. LLVM's mapper finds each fromJSON by
// the type of its second parameter.
//
//===----------------------------------------------------------------------===//

#include "Trace/JSON.h"
#include "llvm/Support/Parallel.h"

using namespace llvm;

namespace riscw::trace {

template <typename Enum>
static bool readName(const json::Value &V, Enum &Out, Enum Last, json::Path P) {
  for (unsigned Index = 0; Index <= static_cast<unsigned>(Last); ++Index) {
    Out = static_cast<Enum>(Index);
    if (V.getAsString() == nameOf(Out))
      return true;
  }
  P.report("unknown name");
  return false;
}

static bool readTuple(const json::Value &V, std::vector<unsigned> &Out,
                      size_t Size, json::Path P) {
  if (fromJSON(V, Out, P) && Out.size() == Size)
    return true;
  P.report("wrong count of numbers");
  return false;
}

static bool fromJSON(const json::Value &V, Phase &Out, json::Path P) {
  return readName(V, Out, Phase::Assembly, P);
}

static bool fromJSON(const json::Value &V, Form &Out, json::Path P) {
  return readName(V, Out, Form::Assembly, P);
}

static bool fromJSON(const json::Value &V, Operand &Out, json::Path P) {
  std::vector<unsigned> Tuple;
  if (!readTuple(V, Tuple, 3, P) || Tuple[2] > Operand::Glue)
    return false;
  Out = {Tuple[0], Tuple[1], static_cast<Operand::Kind>(Tuple[2])};
  return true;
}

static bool fromJSON(const json::Value &V, Item &I, json::Path P) {
  json::ObjectMapper O(V, P);
  return O && O.map("id", I.Self) && O.mapOptional("text", I.Text) &&
         O.mapOptional("origin", I.Origin) && O.mapOptional("line", I.Line) &&
         O.mapOptional("op", I.Op) && O.mapOptional("name", I.Name) &&
         O.mapOptional("detail", I.Detail) && O.mapOptional("types", I.Types) &&
         O.mapOptional("operands", I.Operands) &&
         O.mapOptional("defs", I.Defs) && O.mapOptional("uses", I.Uses);
}

static bool fromJSON(const json::Value &V, Block &B, json::Path P) {
  json::ObjectMapper O(V, P);
  return O && O.map("name", B.Name) && O.mapOptional("ir", B.IRBlock) &&
         O.mapOptional("successors", B.Successors) &&
         O.mapOptional("items", B.Items) && O.mapOptional("root", B.Root);
}

static bool fromJSON(const json::Value &V, Link &Out, json::Path P) {
  std::vector<unsigned> Tuple;
  if (!readTuple(V, Tuple, 2, P))
    return false;
  Out = {Tuple[0], Tuple[1]};
  return true;
}

static bool fromJSON(const json::Value &V, Note &N, json::Path P) {
  json::ObjectMapper O(V, P);
  return O && O.map("id", N.Subject) && O.mapOptional("about", N.About) &&
         O.map("kind", N.Kind) && O.map("text", N.Text);
}

static bool fromJSON(const json::Value &V, Stage &S, json::Path P) {
  json::ObjectMapper O(V, P);
  return O && O.map("name", S.Name) && O.mapOptional("title", S.Title) &&
         O.map("phase", S.InPhase) && O.map("form", S.Shape) &&
         O.mapOptional("blocks", S.Blocks) && O.mapOptional("items", S.Items) &&
         O.mapOptional("links", S.Links) && O.mapOptional("notes", S.Notes);
}

static bool fromJSON(const json::Value &V, Function &F, json::Path P) {
  json::ObjectMapper O(V, P);
  return O && O.map("name", F.Name) && O.mapOptional("file", F.File) &&
         O.map("instructions", F.Instructions) && O.map("bytes", F.Bytes) &&
         O.mapOptional("fellBack", F.FellBack) &&
         O.mapOptional("stages", F.Stages);
}

static bool fromJSON(const json::Value &V, Failure &F, json::Path P) {
  json::ObjectMapper O(V, P);
  return O && O.map("message", F.Message) &&
         O.mapOptional("function", F.InFunction) &&
         O.mapOptional("stage", F.InStage) && O.mapOptional("id", F.Subject);
}

static bool fromJSON(const json::Value &V, Trace &T, json::Path P) {
  json::ObjectMapper O(V, P);
  std::string Format;
  unsigned Version = 0;
  if (!O || !O.map("format", Format) || !O.map("version", Version))
    return false;
  if (Format != "riscw-trace" || Version != FormatVersion) {
    P.report("not a trace of the version that this RISCW reads");
    return false;
  }
  return O.map("target", T.Target) && O.map("triple", T.Triple) &&
         O.map("selector", T.Selector) && O.map("failure", T.Failed);
}

/// LLVM's tree of a JSON text takes some 30 times the text's memory. So each
/// function is cut out, to be parsed alone, and \p Rest gets all else. Fails on
/// nesting so deep that the parser might overflow its stack.
static bool cutFunctions(StringRef Text, std::vector<StringRef> &Functions,
                         std::string &Rest) {
  constexpr int MaxDepth = 32;
  int Depth = 0;
  StringRef Key;
  size_t Copied = 0;
  for (size_t At = 0; At < Text.size() && Depth <= MaxDepth; ++At) {
    if (Text[At] == '"') {
      size_t Start = ++At;
      while (At < Text.size() && Text[At] != '"')
        At += Text[At] == '\\' ? 2 : 1;
      if (Depth == 1)
        Key = Text.slice(Start, At);
    } else if (Text[At] == '{' || Text[At] == '[') {
      if (Depth++ == 2 && Key == "functions")
        Rest += Text.slice(std::exchange(Copied, At), At);
    } else if (Text[At] == '}' || Text[At] == ']') {
      if (--Depth == 2 && Key == "functions") {
        Functions.push_back(Text.slice(std::exchange(Copied, At + 1), At + 1));
        Rest += "null";
      }
    }
  }
  Rest += Text.substr(Copied);
  return Depth <= MaxDepth;
}

Expected<Trace> readJSON(StringRef Text) {
  std::vector<StringRef> Functions;
  std::string Rest;
  if (!cutFunctions(Text, Functions, Rest))
    return createStringError("it is nested too deeply to be a trace");
  Expected<Trace> Result = json::parse<Trace>(Rest, "trace");
  if (!Result)
    return Result;
  Result->Functions.resize(Functions.size());
  if (Error Failed =
          parallelForEachError(Functions, [&](const StringRef &Each) {
            return json::parse<Function>(Each, "function")
                .moveInto(Result->Functions[&Each - Functions.data()]);
          }))
    return Failed;
  return Result;
}

} // namespace riscw::trace
