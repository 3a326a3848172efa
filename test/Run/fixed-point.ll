; A saturating product with more than a word of fraction. Upstream gets this
; wrong, so the answers are written out.
;
; RUN: %dag -filetype=obj %s -o %t.o && riscw run %t.o
; RUN: %global -filetype=obj %s -o %t.o && riscw run %t.o

define i64 @nearly_four_times(i64 %x) {
  %r = call i64 @llvm.umul.fix.sat(i64 %x, i64 u0xFFFFF80080000000, i32 62)
  ret i64 %r
}

define i32 @main() {
  %small = call i64 @nearly_four_times(i64 u0x80000000)
  %large = call i64 @nearly_four_times(i64 u0x8000000000000000)
  %inexact = icmp ne i64 %small, u0x1FFFFF001
  %wrapped = icmp ne i64 %large, -1
  %wrong = or i1 %inexact, %wrapped
  %status = zext i1 %wrong to i32
  ret i32 %status
}
