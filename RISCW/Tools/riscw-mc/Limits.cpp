//===-- Limits.cpp - How much an input may ask for ------------------------===//
//
// Each limit is far beyond what a real program needs.
//
//===----------------------------------------------------------------------===//

#include "Tools/riscw-mc/Limits.h"
#include "Tools/Common/Errors.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCParser/AsmLexer.h"
#include <csignal>
#include <sys/resource.h>
#include <unistd.h>

using namespace llvm;

namespace riscw::mc {

static constexpr rlim_t MaxSeconds = 20;
static constexpr rlim_t MaxMemory = 1 << 30;
static constexpr size_t MaxOutput = 128 << 20;
static constexpr unsigned MaxTokens = 2000;

void fail(Error Failure) {
  std::_Exit(reportError("riscw-mc", std::move(Failure)));
}

/// Safe in a signal handler, and with no memory left.
[[noreturn]] static void giveUp(StringRef Limit) {
  for (StringRef Part :
       {StringRef("riscw-mc: error: the input needs more than "), Limit,
        StringRef("\nLook for a huge count or size, or a file that includes "
                  "itself.\n")})
    std::ignore = write(STDERR_FILENO, Part.data(), Part.size());
  std::_Exit(1);
}

void limitTimeAndMemory() {
  for (auto [Resource, Most] :
       {std::pair(RLIMIT_CPU, MaxSeconds), {RLIMIT_DATA, MaxMemory}}) {
    rlimit Limit;
    getrlimit(Resource, &Limit);
    Limit.rlim_cur = std::min(Limit.rlim_cur, Most);
    setrlimit(Resource, &Limit);
  }
  std::signal(SIGXCPU, [](int) { giveUp("20 seconds"); });
  install_bad_alloc_error_handler(
      [](void *, const char *, bool) { giveUp("1 GiB of memory"); });
}

void checkExpressions(StringRef Text, MCContext &Ctx) {
  AsmLexer Lexer(*Ctx.getAsmInfo());
  Lexer.setBuffer(Text);
  for (unsigned Count = 0; Lexer.Lex().isNot(AsmToken::Eof);) {
    if (Lexer.is(AsmToken::Comma) || Lexer.is(AsmToken::EndOfStatement))
      Count = 0;
    else if (++Count > MaxTokens)
      return Ctx.reportError(Lexer.getLoc(), "an expression may have at most " +
                                                 Twine(MaxTokens) + " tokens");
  }
}

void Output::write_impl(const char *Data, size_t Size) {
  if (Bytes.size() + Size > MaxOutput)
    giveUp("128 MiB of output");
  Bytes.append(Data, Size);
}

} // namespace riscw::mc
