//===-- RISCWListener.h - Telling a tool why ------------------------------===//
//
// Only plumbing: nothing here decides what code is made. It lets a tool hear
// which pattern or rule was used, and switch a rule off by name. With no tool
// listening, each report costs one test of a pointer.
//
//===----------------------------------------------------------------------===//

#ifndef RISCW_REASONS_RISCWLISTENER_H
#define RISCW_REASONS_RISCWLISTENER_H

#include "llvm/ADT/PointerUnion.h"
#include "llvm/CodeGen/MachineInstr.h"
#include "llvm/CodeGen/SelectionDAGNodes.h"
#include <vector>

namespace llvm {
class SelectionDAGISel;
} // namespace llvm

namespace llvm::RISCW {

/// A combine's name, and its switch. Each adds itself to all().
class NamedRule {
public:
  NamedRule(const char *Name, const char *Combiner = "SelectionDAG",
            const char *Groups = "")
      : Name(Name), Combiner(Combiner), Groups(Groups) {
    all().push_back(this);
  }
  NamedRule(const NamedRule &) = delete;

  static std::vector<const NamedRule *> &all() {
    static std::vector<const NamedRule *> Rules;
    return Rules;
  }

  /// Tells the listener that this rule has rewritten what is being worked on.
  void reportApplied() const;

  StringRef Name;
  StringRef Combiner;
  /// The groups that hold it, with commas between them.
  StringRef Groups;
  mutable bool IsEnabled = true;
};

class Listener {
public:
  using Subject = PointerUnion<const SDNode *, const MachineInstr *>;

  virtual ~Listener() = default;
  /// The backend starts to combine or select \p What. Its code is in \p File.
  virtual void begin(Subject What, StringRef File) = 0;
  virtual void applied(const NamedRule &Rule) = 0;
  /// A generated table has matched. RISCW/Explorer/AnnotateTables.py adds these
  /// calls.
  virtual void matched(StringRef Pattern) = 0;
  virtual void end() = 0;
  /// A block's DAG is about to be selected, and then has been.
  virtual void beforeSelection(SelectionDAGISel &) {}
  virtual void afterSelection(SelectionDAGISel &) {}

  static inline Listener *Active = nullptr;
};

inline void NamedRule::reportApplied() const {
  if (Listener::Active)
    Listener::Active->applied(*this);
}

/// While this exists, reports and crashes are about one node or instruction.
class WorkingOn {
public:
  explicit WorkingOn(Listener::Subject What,
                     StringRef File = __builtin_FILE()) {
    if (Listener::Active)
      Listener::Active->begin(What, File);
  }
  WorkingOn(const WorkingOn &) = delete;
  ~WorkingOn() {
    if (Listener::Active)
      Listener::Active->end();
  }
};

} // namespace llvm::RISCW

#endif
