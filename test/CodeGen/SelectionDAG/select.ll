; RUN: %dag -debug-only=isel-dump -filetype=null < %s 2>&1 | FileCheck %s
; RUN: %dag -stop-after=riscw-isel < %s | FileCheck %s --check-prefix=MIR
;
; Selection covers several nodes with one instruction, and scheduling makes a
; list of the result.

; CHECK-LABEL: Optimized legalized selection DAG: %bb.0 'field:
; CHECK:       i32 = add {{.*}}<6>
; CHECK:       load<{{.*}}sext from i16>
; CHECK-LABEL: Selected selection DAG: %bb.0 'field:
; CHECK-NOT:   ADDI
; CHECK:       = LH<{{.*}}> t{{[0-9]+}}, TargetConstant:i32<6>

; MIR:      [[P:%[0-9]+]]:gpr = COPY $x10
; MIR-NEXT: [[R:%[0-9]+]]:gpr = LH [[P]], 6
; MIR-NEXT: $x10 = COPY [[R]]
; MIR-NEXT: PseudoRET implicit $x10
define i32 @field(ptr %p) {
  %q = getelementptr i8, ptr %p, i32 6
  %v = load i16, ptr %q
  %r = sext i16 %v to i32
  ret i32 %r
}
