//===-- Views.h - The DAG flags of a debug build of LLVM ------------------===//
//
// -view-*-dags and -debug-only=isel-dump, for a release build and any target.
//
//===----------------------------------------------------------------------===//

#ifndef RISCW_TOOLS_RISCW_LLC_VIEWS_H
#define RISCW_TOOLS_RISCW_LLC_VIEWS_H

#include "Trace/Observer.h"
#include "llvm/ADT/StringSet.h"

namespace riscw::llc {

class Views : public trace::Observer {
public:
  /// Adds the flags. Call it before the command line is parsed.
  static void registerFlags();
  /// Whether the command line asks to see anything.
  static bool wanted();

  void beforeStage(llvm::StringRef StageName,
                   const trace::DAGView &View) override;
  void afterStage(llvm::StringRef StageName,
                  const trace::DAGView &View) override;

private:
  void draw(llvm::StringRef Flag, const llvm::Twine &Title,
            const trace::DAGView &View);
  std::string choosePath(llvm::StringRef Flag, const trace::DAGView &View);

  std::string Folder;
  llvm::StringSet<> UsedNames;
  bool WarnedAboutDot = false;
  unsigned ViewersOpened = 0;
};

} // namespace riscw::llc

#endif
