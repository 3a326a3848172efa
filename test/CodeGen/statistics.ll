; REQUIRES: optimize
; The passes of the extras count and print what they do.
;
; RUN: %dag -stats %s -o /dev/null 2>&1 | FileCheck %s
; RUN: %global -stats %s -o /dev/null 2>&1 | FileCheck %s
; CHECK-DAG: 2 riscw-join-selects {{ *}}- Selects that became branches
; CHECK-DAG: 1 riscw-join-selects {{ *}}- Selects that share the branch of another
; CHECK-DAG: 1 riscw-peephole {{ *}}- Instructions that were rewritten
; CHECK-DAG: 1 riscw-prepare-ir {{ *}}- IR instructions that were expanded
;
; RUN: %dag -debug-only=riscw-peephole %s -o /dev/null 2>&1 \
; RUN:   | FileCheck %s --match-full-lines --check-prefix=DEBUG --implicit-check-not=Expanded
; DEBUG: Applied add_in_two_steps

define i64 @choose(i32 %a, i32 %b, i64 %x, i64 %y) {
  %less = icmp slt i32 %a, %b
  %chosen = select i1 %less, i64 %x, i64 %y
  ret i64 %chosen
}

define i32 @far(ptr %p) {
  %old = load atomic i32, ptr %p seq_cst, align 4
  %sum = add i32 %old, 3000
  ret i32 %sum
}
