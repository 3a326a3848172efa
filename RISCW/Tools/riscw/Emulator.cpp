//===-- Emulator.cpp - Running a program on QEMU --------------------------===//
//
// Decides what machine QEMU plays. It has only the extensions that were asked
// for, so an instruction that the backend should not have chosen is a fault.
//
//===----------------------------------------------------------------------===//

#include "Tools/riscw/Emulator.h"
#include "Tools/Common/Errors.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/MemoryBuffer.h"
#include <sys/resource.h>
#include <sys/un.h>

using namespace llvm;
using namespace riscw;

static std::string describeMachine(bool HasMultiply, bool HasFloat) {
  std::string Machine = HasFloat ? "rv32,f=true" : "rv32,f=false";
  for (const char *Absent : {"a", "d", "c", "zba", "zbb", "zbc", "zbs"})
    Machine += std::string(",") + Absent + "=false";
  return HasMultiply ? Machine : Machine + ",m=false";
}

/// Commas divide the parts of a QEMU option, so one in a path is doubled.
static std::string escapeCommas(StringRef Path) {
  return join(split(Path, ','), ",,");
}

static Expected<uint64_t> readCount(StringRef Path) {
  auto File = MemoryBuffer::getFile(Path);
  if (!File || (*File)->getBufferSize() != sizeof(uint64_t))
    return makeError("this QEMU cannot count instructions",
                     "Use one built with plugins, such as Debian's qemu-user.");
  return support::endian::read64((*File)->getBufferStart(), endianness::native);
}

/// Whoever connects to QEMU can run any code as this user, so the socket is in
/// our private folder.
static Expected<std::string> chooseSocket(Scratch &Temp) {
  std::string Path = Temp.newPath("gdb");
  // QEMU would cut a longer path short, and so leave the folder.
  if (Path.size() >= sizeof(sockaddr_un::sun_path))
    return makeError("the path '" + Path + "' is too long for a socket",
                     "Set TMPDIR to a folder with a shorter path.");
  return Path;
}

static std::string quoteForShell(StringRef Word) {
  return "'" + join(split(Word, '\''), "'\\''") + "'";
}

Expected<Emulation::Result> Emulation::run(StringRef Executable,
                                           Scratch &Temp) const {
  // The stack's size would otherwise follow the shell's ulimit.
  std::vector<std::string> Args = {
      "-cpu",      describeMachine(HasMultiply, HasFloat), "-s", "8M", "-0",
      Argv.front()};
  std::string CountFile = Temp.newPath("count");
  if (Count) {
    Expected<std::string> Plugin = findDataFile("runtime/Counter.so");
    if (!Plugin)
      return Plugin.takeError();
    append_values(Args, "-plugin",
                  "file=" + escapeCommas(*Plugin) +
                      ",count=" + escapeCommas(CountFile));
  }
  if (Debug) {
    Expected<std::string> Socket = chooseSocket(Temp);
    if (!Socket)
      return Socket.takeError();
    append_values(Args, "-g", *Socket);
    errs() << "The program is paused. Attach to it from another terminal:\n"
           << "  gdb-multiarch " << quoteForShell(Executable) << " -ex "
           << quoteForShell("target remote " + *Socket) << '\n';
    // While it waits for the debugger, QEMU heeds no gentler signal.
    killChildrenOnInterrupt();
  }
  Args.push_back(Executable.str());
  append_range(Args, drop_begin(Argv));

  // A fault would leave core files of both the program and QEMU in the user's
  // folder.
  const rlimit NoCoreFiles = {0, 0};
  setrlimit(RLIMIT_CORE, &NoCoreFiles);

  Result Done;
  if (Error Failure = runProcess(tools::Qemu, Args).moveInto(Done.End))
    return Failure;
  if (Count)
    if (Error Failure = readCount(CountFile).moveInto(Done.Instructions))
      return Failure;
  return Done;
}
