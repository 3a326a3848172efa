//===-- Run.cpp - riscw run -----------------------------------------------===//
//
// Builds a program, runs it, and ends as it ended. Standard output carries
// nothing but the program's own.
//
//===----------------------------------------------------------------------===//

#include "Tools/Common/Errors.h"
#include "Tools/riscw/Commands.h"
#include "Tools/riscw/Emulator.h"
#include "Tools/riscw/Program.h"
#include "llvm/Support/Path.h"
#include <csignal>
#include <cstring>

using namespace llvm;
using namespace riscw;

static void printHelp(raw_ostream &OS) {
  OS << R"(Usage: riscw run FILE... [OPTIONS] [-- PROGRAM ARGUMENTS]

Builds a program as 'riscw build' does, runs it on QEMU, and exits with its
status. After a fault, the status is 128 plus the signal's number.

  --count            end standard error with the line 'instructions: N'
  --gdb              start paused, and print the command that attaches GDB
)";
  Program::printHelp(OS);
  OS << R"(
Examples:
  riscw run program.c -- first second
  riscw run program.c --isel=global --count
  riscw run program.c -O0 -g --gdb
)";
}

static Error describeFault(int Signal) {
  auto Fault = [&](const Twine &Name, const char *Advice) {
    return makeError("the program was ended by " + Name + " (" +
                         strsignal(Signal) + ")",
                     Advice);
  };
  switch (Signal) {
  case SIGSEGV:
    return Fault("SIGSEGV", "Look for a bad pointer, or for recursion that "
                            "overflows the 8 MiB stack.");
  case SIGILL:
    return Fault("SIGILL", "It reached a trap, or an instruction that the "
                           "machine (--march) does not have.");
  case SIGTRAP:
    return Fault("SIGTRAP", "It reached an ebreak instruction.");
  case SIGABRT:
    return Fault("SIGABRT", "It called abort, as a failed assert does.");
  default:
    return Fault("signal " + Twine(Signal), "");
  }
}

static Expected<int> run(Arguments &Args) {
  Program Wanted;
  Emulation Machine;
  while (!Args.empty()) {
    if (Args.takeFlag("--"))
      Machine.Argv = Args.takeRest();
    else if (Args.takeFlag("--count"))
      Machine.Count = true;
    else if (Args.takeFlag("--gdb"))
      Machine.Debug = true;
    else if (Error Failure = Wanted.take(Args))
      return Failure;
  }
  if (Error Failure = Wanted.checkFiles(Args))
    return Failure;
  Machine.Argv.insert(Machine.Argv.begin(),
                      sys::path::stem(Wanted.Files.front()).str());
  Machine.HasMultiply = Wanted.Options.HasMultiply;
  Machine.HasFloat = Wanted.Options.HasFloat;

  Expected<Scratch> Temp = Scratch::create();
  if (!Temp)
    return Temp.takeError();
  Expected<std::string> Executable = Wanted.link(*Temp);
  if (!Executable)
    return Executable.takeError();
  Expected<Emulation::Result> Done = Machine.run(*Executable, *Temp);
  if (!Done)
    return Done.takeError();

  // SIGPIPE is no fault: it is how `riscw run yes.c | head` ends.
  int Signal = Done->End.Signal;
  if (Signal && Signal != SIGPIPE)
    reportError("riscw", describeFault(Signal));
  if (Machine.Count)
    errs() << "instructions: " << Done->Instructions << '\n';
  return Signal ? 128 + Signal : Done->End.Status;
}

const Command riscw::RunCommand = {
    "run", "compile a program and run it on QEMU", printHelp, run};
