//===-- Scratch.h - A private folder for the files between the tools ------===//
//
// The folder lasts as long as the object.
//
//===----------------------------------------------------------------------===//

#ifndef RISCW_TOOLS_RISCW_SCRATCH_H
#define RISCW_TOOLS_RISCW_SCRATCH_H

#include "llvm/Support/Error.h"
#include <string>
#include <utility>

namespace riscw {

class Scratch {
public:
  static llvm::Expected<Scratch> create();
  Scratch(Scratch &&Other) noexcept
      : Folder(std::exchange(Other.Folder, "")), Count(Other.Count) {}
  ~Scratch();

  /// A path that no earlier call has given, and that ends in \p Name.
  std::string newPath(const llvm::Twine &Name);

private:
  explicit Scratch(llvm::StringRef Folder) : Folder(Folder) {}

  std::string Folder;
  unsigned Count = 0;
};

} // namespace riscw

#endif
