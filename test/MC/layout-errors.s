# Errors that show only once the addresses are known.
# RUN: %status 1 riscw-mc -filetype=null %s 2>&1 | FileCheck %s

start:
# CHECK: [[@LINE+1]]:3: error: cannot jump 1048588 bytes
j end
# CHECK: [[@LINE+1]]:{{.*}} error: 1048588 does not fit 12 bits
addi a0, a0, end - start
# CHECK: [[@LINE+1]]:{{.*}} error: this distance is not known until link time
addi a0, a0, elsewhere - start
.space 1048576
end:
