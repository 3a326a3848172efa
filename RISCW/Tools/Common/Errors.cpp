//===-- Errors.cpp - How every command reports a failure ------------------===//
//
// An error travels as an llvm::Error up to main, which prints it once.
//
//===----------------------------------------------------------------------===//

#include "Tools/Common/Errors.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;

Error riscw::makeError(const Twine &Problem, const Twine &Advice) {
  std::string Text = Problem.str();
  if (std::string Sentence = Advice.str(); !Sentence.empty())
    Text += "\n" + Sentence;
  return createStringError(std::move(Text), inconvertibleErrorCode());
}

Error riscw::alreadyReported() { return makeError(""); }

int riscw::reportError(StringRef Tool, Error Failure) {
  std::string Text = toString(std::move(Failure));
  if (!Text.empty())
    WithColor::error(errs(), Tool) << Text << '\n';
  return 1;
}
