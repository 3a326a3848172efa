//===-- JSON.h - A trace's stored form ------------------------------------===//
//
// See tutorials/reference/trace-format.md.
//
//===----------------------------------------------------------------------===//

#ifndef RISCW_TRACE_JSON_H
#define RISCW_TRACE_JSON_H

#include "Trace/Trace.h"
#include "llvm/Support/JSON.h"

namespace riscw::trace {

/// JSON must be UTF-8, and a name in LLVM may be any bytes.
llvm::json::Value jsonText(llvm::StringRef Text);

void writeJSON(llvm::json::OStream &J, const Failure &F);
void writeJSON(llvm::json::OStream &J, const Function &F);
void writeJSON(llvm::json::OStream &J, const Trace &T);

llvm::Expected<Trace> readJSON(llvm::StringRef Text);

} // namespace riscw::trace

#endif
