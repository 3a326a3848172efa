//===-- Libraries.cpp - Where picolibc and libgcc are ---------------------===//
//
// CMake finds both folders; see Runtime/CMakeLists.txt.
//
//===----------------------------------------------------------------------===//

#include "Tools/riscw/Libraries.h"
#include "Tools/Common/Errors.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;
using namespace riscw;

static constexpr const char *LibcPackage = "picolibc-riscv64-unknown-elf";
static constexpr const char *LibgccPackage = "gcc-riscv64-unknown-elf";

static Expected<std::string> require(const Twine &Path, StringRef Package) {
  if (sys::fs::exists(Path))
    return Path.str();
  return makeError("cannot find '" + Path + "'",
                   "Install it (sudo apt-get install " + Package + ").");
}

Expected<std::string> riscw::findLibcHeaders() {
  return require(RISCW_PICOLIBC_DIR "/include", LibcPackage);
}

Expected<std::string> riscw::findLibc(StringRef ISA) {
  return require(RISCW_PICOLIBC_DIR "/lib/" + ISA + "/ilp32/libc.a",
                 LibcPackage);
}

Expected<std::string> riscw::findLibgcc(StringRef ISA) {
  return require(RISCW_LIBGCC_DIR "/" + ISA + "/ilp32/libgcc.a", LibgccPackage);
}
