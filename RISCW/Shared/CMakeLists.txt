riscw_backend_library(RISCWShared
  RISCWCallingConv.cpp
  RISCWExpandSelect.cpp
  RISCWLimits.cpp
  RISCWPlans.cpp
  RISCWPrepareIR.cpp
  RISCWRareIntrinsics.cpp
  RISCWSharedLowering.cpp)
