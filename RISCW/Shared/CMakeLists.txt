riscw_backend_library(RISCWShared
  RISCWCallingConv.cpp
  RISCWExpandSelect.cpp
  RISCWPlans.cpp
  RISCWSharedLowering.cpp)
