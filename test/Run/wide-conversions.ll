; Conversions between floats and integers of more than 64 bits, and ldexp with
; an exponent that is no int. Upstream cannot compile most of these, so the
; answers are written out. The status is the number of the first wrong one.
;
; RUN: %dag -O0 -filetype=obj %s -o %t.o && riscw run %t.o
; RUN: %dag -O2 -filetype=obj %s -o %t.o && riscw run %t.o
; RUN: %global -O0 -filetype=obj %s -o %t.o && riscw run %t.o
; RUN: %global -O2 -filetype=obj %s -o %t.o && riscw run %t.o

define i65 @quad_to_i65(double %x) {
  %q = fpext double %x to fp128
  %r = fptosi fp128 %q to i65
  ret i65 %r
}

define i128 @u65_to_quad(i65 %x) {
  %q = uitofp i65 %x to fp128
  %r = bitcast fp128 %q to i128
  ret i128 %r
}

define i32 @i100_to_float(i100 %x) {
  %f = sitofp i100 %x to float
  %r = bitcast float %f to i32
  ret i32 %r
}

define i64 @u128_to_double(i128 %x) {
  %f = uitofp i128 %x to double
  %r = bitcast double %f to i64
  ret i64 %r
}

define i136 @saturate_signed(double %x) {
  %r = call i136 @llvm.fptosi.sat(double %x)
  ret i136 %r
}

define i129 @saturate_unsigned(float %x) {
  %r = call i129 @llvm.fptoui.sat(float %x)
  ret i129 %r
}

define i32 @scale_by_i8(i8 %x) {
  %f = call float @llvm.ldexp(float 64.0, i8 %x)
  %r = fptosi float %f to i32
  ret i32 %r
}

define i32 @scale_by_i64(i64 %x) {
  %f = call float @llvm.ldexp(float 1.0, i64 %x)
  %r = bitcast float %f to i32
  ret i32 %r
}

define i32 @i256_to_float(i256 %x) {
  %f = sitofp i256 %x to float
  %r = bitcast float %f to i32
  ret i32 %r
}

define i128 @u129_to_quad(i129 %x) {
  %q = uitofp i129 %x to fp128
  %r = bitcast fp128 %q to i128
  ret i128 %r
}

declare void @exit(i32)

define void @check(i32 %number, i1 %ok) {
  br i1 %ok, label %right, label %wrong
wrong:
  call void @exit(i32 %number)
  unreachable
right:
  ret void
}

define i32 @main() {
  %r1 = call i65 @quad_to_i65(double 0xC3F0000000000000)
  %ok1 = icmp eq i65 %r1, -18446744073709551616
  call void @check(i32 1, i1 %ok1)
  %r2 = call i65 @quad_to_i65(double -2.5)
  %ok2 = icmp eq i65 %r2, -2
  call void @check(i32 2, i1 %ok2)
  %r3 = call i128 @u65_to_quad(i65 -1)
  %ok3 = icmp eq i128 %r3, u0x403FFFFFFFFFFFFFFFFF000000000000
  call void @check(i32 3, i1 %ok3)
  %r4 = call i32 @i100_to_float(i100 1237940113072356569737330688)
  %ok4 = icmp eq i32 %r4, u0x6C800000
  call void @check(i32 4, i1 %ok4)
  %r5 = call i32 @i100_to_float(i100 1237940113072356569737330689)
  %ok5 = icmp eq i32 %r5, u0x6C800001
  call void @check(i32 5, i1 %ok5)
  %r6 = call i64 @u128_to_double(i128 u0x80000000000004000000000000000000)
  %ok6 = icmp eq i64 %r6, u0x47E0000000000000
  call void @check(i32 6, i1 %ok6)
  %r7 = call i64 @u128_to_double(i128 u0x80000000000004000000000000000001)
  %ok7 = icmp eq i64 %r7, u0x47E0000000000001
  call void @check(i32 7, i1 %ok7)
  %r8 = call i136 @saturate_signed(double -7.75)
  %ok8 = icmp eq i136 %r8, -7
  call void @check(i32 8, i1 %ok8)
  %r9 = call i136 @saturate_signed(double 0xC828000000000000)
  %ok9 = icmp eq i136 %r9, -4083388403051261561560495289181218537472
  call void @check(i32 9, i1 %ok9)
  %r10 = call i136 @saturate_signed(double 0x4860000000000000)
  %ok10 = icmp eq i136 %r10, 43556142965880123323311949751266331066367
  call void @check(i32 10, i1 %ok10)
  %r11 = call i136 @saturate_signed(double 0xFFF0000000000000)
  %ok11 = icmp eq i136 %r11, -43556142965880123323311949751266331066368
  call void @check(i32 11, i1 %ok11)
  %r12 = call i136 @saturate_signed(double 0x7FF8000000000000)
  %ok12 = icmp eq i136 %r12, 0
  call void @check(i32 12, i1 %ok12)
  %r13 = call i129 @saturate_unsigned(float -1.0)
  %ok13 = icmp eq i129 %r13, 0
  call void @check(i32 13, i1 %ok13)
  %r14 = call i129 @saturate_unsigned(float 0x47E0000000000000)
  %ok14 = icmp eq i129 %r14, 170141183460469231731687303715884105728
  call void @check(i32 14, i1 %ok14)
  %r15 = call i129 @saturate_unsigned(float 0x7FF0000000000000)
  %ok15 = icmp eq i129 %r15, -1
  call void @check(i32 15, i1 %ok15)
  %r16 = call i32 @scale_by_i8(i8 -3)
  %ok16 = icmp eq i32 %r16, 8
  call void @check(i32 16, i1 %ok16)
  %r17 = call i32 @scale_by_i64(i64 4294967296)
  %ok17 = icmp eq i32 %r17, u0x7F800000
  call void @check(i32 17, i1 %ok17)
  %r18 = call i32 @scale_by_i64(i64 -4294967296)
  %ok18 = icmp eq i32 %r18, 0
  call void @check(i32 18, i1 %ok18)
  %huge = call i32 @i256_to_float(i256 -1606938044258990275541962092341162602522202993782792835301376)
  %infinite = icmp eq i32 %huge, u0xFF800000
  call void @check(i32 19, i1 %infinite)
  %top = call i128 @u129_to_quad(i129 u0x100000000000000000000000000008001)
  %rounded = icmp eq i128 %top, u0x407F0000000000000000000000000001
  call void @check(i32 20, i1 %rounded)
  ret i32 0
}
