; The GlobalISel of LLVM's own RISC-V backend cannot take a block's address.

define ptr @table() {
  br label %here
here:
  ret ptr blockaddress(@table, %here)
}
