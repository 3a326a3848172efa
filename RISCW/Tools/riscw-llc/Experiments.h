//===-- Experiments.h - Switch rules off, and pick a scheduler ------------===//
//
// The flags -disable-rule and -list-rules, and a check of -pre-RA-sched.
//
//===----------------------------------------------------------------------===//

#ifndef RISCW_TOOLS_RISCW_LLC_EXPERIMENTS_H
#define RISCW_TOOLS_RISCW_LLC_EXPERIMENTS_H

#include "Tools/riscw-llc/Input.h"

namespace riscw::llc {

/// Prints the rules if -list-rules asks, and says whether it did.
bool listRulesIfAsked();

/// Fails if the flags ask for something that this backend cannot do.
void setUpExperiments(const Input &In);

} // namespace riscw::llc

#endif
