riscw_backend_library(RISCWMachine
  RISCWAsmPrinter.cpp
  RISCWBranches.cpp
  RISCWCallFrameInfo.cpp
  RISCWFrameLowering.cpp
  RISCWInstrInfo.cpp
  RISCWRegisterInfo.cpp)
