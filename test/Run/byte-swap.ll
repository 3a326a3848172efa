; Byte swaps whose steps GlobalISel folds or shares as it builds them. They are
; in IR, since clang would leave neither to the backend.
;
; RUN: %run-everywhere %s --levels=0,2

define i32 @of_constant() noinline {
  %r = call i32 @llvm.bswap.i32(i32 u0x12345678)
  ret i32 %r
}

define i32 @twice(i32 %x) noinline {
  %a = call i32 @llvm.bswap.i32(i32 %x)
  %b = call i32 @llvm.bswap.i32(i32 %x)
  %r = add i32 %a, %b
  ret i32 %r
}

define i32 @main() {
  %a = call i32 @of_constant()
  %b = call i32 @twice(i32 u0x01020304)
  %a.wrong = icmp ne i32 %a, u0x78563412
  %b.wrong = icmp ne i32 %b, u0x08060402
  %wrong = or i1 %a.wrong, %b.wrong
  %r = zext i1 %wrong to i32
  ret i32 %r
}
