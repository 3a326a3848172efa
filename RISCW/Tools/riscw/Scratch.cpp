//===-- Scratch.cpp - A private folder for the files between the tools ----===//
//
// It is made under $TMPDIR, or /tmp.
//
//===----------------------------------------------------------------------===//

#include "Tools/riscw/Scratch.h"
#include "Tools/Common/Errors.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;
using namespace riscw;

Expected<Scratch> Scratch::create() {
  SmallString<128> Folder;
  if (std::error_code Code = sys::fs::createUniqueDirectory("riscw", Folder))
    return makeError("cannot make a temporary folder: " + Code.message(),
                     "Set TMPDIR to a folder that you may write to.");
  return Scratch(Folder);
}

Scratch::~Scratch() {
  if (!Folder.empty())
    std::ignore = sys::fs::remove_directories(Folder);
}

std::string Scratch::newPath(const Twine &Name) {
  return (Folder + "/" + Twine(++Count) + "-" + Name).str();
}
