riscw_backend_library(RISCWTarget
  RISCWSubtarget.cpp
  RISCWTargetMachine.cpp)
