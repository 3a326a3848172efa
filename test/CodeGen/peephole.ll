; scripts/update-checks writes the checks in this file.
; REQUIRES: optimize
; RUN: %dag -asm-verbose=false < %s | %exact %s --check-prefixes=CHECK,SDAG
; RUN: %global -asm-verbose=false < %s | %exact %s --check-prefixes=CHECK,GISEL
;
; The rewrites of RISCWPeephole.h, each followed by a case that it must leave
; alone.

@g = external global [64 x i32], align 4

; fold_offset_into_symbol
define ptr @only_use(ptr %p) nounwind {
; CHECK-LABEL: only_use:
; CHECK-NEXT:    lui a1, %hi(g+8)
; CHECK-NEXT:    addi a1, a1, %lo(g+8)
; CHECK-NEXT:    sw zero, 0(a0)
; CHECK-NEXT:    mv a0, a1
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end0:
  store ptr null, ptr %p
  ret ptr getelementptr (i8, ptr @g, i32 8)
}

define ptr @shared_address(ptr %p) nounwind {
; CHECK-LABEL: shared_address:
; CHECK-NEXT:    lui a2, %hi(g)
; CHECK-NEXT:    addi a2, a2, %lo(g)
; CHECK-NEXT:    addi a1, a2, 8
; CHECK-NEXT:    sw a2, 0(a0)
; CHECK-NEXT:    mv a0, a1
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end1:
  store ptr @g, ptr %p
  ret ptr getelementptr (i8, ptr @g, i32 8)
}

; fold_symbol_into_accesses
define i32 @only_loaded(ptr %p) nounwind {
; CHECK-LABEL: only_loaded:
; CHECK-NEXT:    lui a1, %hi(g)
; CHECK-NEXT:    lw a1, %lo(g)(a1)
; CHECK-NEXT:    sw zero, 0(a0)
; CHECK-NEXT:    mv a0, a1
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end2:
  %v = load i32, ptr @g
  store ptr null, ptr %p
  ret i32 %v
}

define i32 @address_escapes(ptr %p) nounwind {
; CHECK-LABEL: address_escapes:
; CHECK-NEXT:    lui a2, %hi(g)
; CHECK-NEXT:    addi a2, a2, %lo(g)
; CHECK-NEXT:    lw a1, 0(a2)
; CHECK-NEXT:    sw a2, 0(a0)
; CHECK-NEXT:    mv a0, a1
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end3:
  %v = load i32, ptr @g
  store ptr @g, ptr %p
  ret i32 %v
}

; fold_offset_into_accesses
define void @far_field(ptr %p) nounwind {
; CHECK-LABEL: far_field:
; CHECK-NEXT:    lui a1, 18
; CHECK-NEXT:    add a0, a0, a1
; CHECK-NEXT:    sw zero, 836(a0)
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end4:
  %q = getelementptr i8, ptr %p, i32 74564
  store ptr null, ptr %q
  ret void
}

define void @far_field_escapes(ptr %p) nounwind {
; CHECK-LABEL: far_field_escapes:
; CHECK-NEXT:    lui a1, 18
; CHECK-NEXT:    addi a1, a1, 836
; CHECK-NEXT:    add a0, a0, a1
; CHECK-NEXT:    sw a0, 0(a0)
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end5:
  %q = getelementptr i8, ptr %p, i32 74564
  store ptr %q, ptr %q
  ret void
}

; fold_offset_past_index. The array also has an access with no index, so
; move_offset leaves it.
define void @array_in_struct(ptr %p, i32 %i) nounwind {
; CHECK-LABEL: array_in_struct:
; CHECK-NEXT:    slli a1, a1, 2
; CHECK-NEXT:    add a1, a0, a1
; CHECK-NEXT:    sw zero, 40(a1)
; CHECK-NEXT:    sw a0, 40(a0)
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end6:
  %a = getelementptr i8, ptr %p, i32 40
  %q = getelementptr i32, ptr %a, i32 %i
  store ptr null, ptr %q
  store ptr %p, ptr %a
  ret void
}

define void @element_escapes(ptr %p, i32 %i) nounwind {
; SDAG-LABEL: element_escapes:
; SDAG-NEXT:    slli a1, a1, 2
; SDAG-NEXT:    add a0, a0, a1
; SDAG-NEXT:    addi a1, a0, 40
; SDAG-NEXT:    sw a1, 40(a0)
; SDAG-NEXT:    ret
; SDAG-NEXT:  .Lfunc_end7:
; GISEL-LABEL: element_escapes:
; GISEL-NEXT:    addi a0, a0, 40
; GISEL-NEXT:    slli a1, a1, 2
; GISEL-NEXT:    add a0, a0, a1
; GISEL-NEXT:    sw a0, 0(a0)
; GISEL-NEXT:    ret
; GISEL-NEXT:  .Lfunc_end7:
  %a = getelementptr i8, ptr %p, i32 40
  %q = getelementptr i32, ptr %a, i32 %i
  store ptr %q, ptr %q
  ret void
}

; add_in_two_steps
define i32 @add_4094(i32 %a) nounwind {
; CHECK-LABEL: add_4094:
; CHECK-NEXT:    addi a0, a0, 2047
; CHECK-NEXT:    addi a0, a0, 2047
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end8:
  %r = add i32 %a, 4094
  ret i32 %r
}

define i32 @add_4095(i32 %a) nounwind {
; CHECK-LABEL: add_4095:
; CHECK-NEXT:    lui a1, 1
; CHECK-NEXT:    addi a1, a1, -1
; CHECK-NEXT:    add a0, a0, a1
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end9:
  %r = add i32 %a, 4095
  ret i32 %r
}

; move_bit_field
define i32 @one_field(i32 %a) nounwind {
; CHECK-LABEL: one_field:
; CHECK-NEXT:    slli a0, a0, 12
; CHECK-NEXT:    srli a0, a0, 16
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end10:
  %s = lshr i32 %a, 4
  %r = and i32 %s, 65535
  ret i32 %r
}

define i32 @two_fields(i32 %a) nounwind {
; CHECK-LABEL: two_fields:
; CHECK-NEXT:    srli a0, a0, 4
; CHECK-NEXT:    lui a1, 15
; CHECK-NEXT:    addi a1, a1, 255
; CHECK-NEXT:    and a0, a0, a1
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end11:
  %s = lshr i32 %a, 4
  %r = and i32 %s, 61695
  ret i32 %r
}

; read_sign_early
define void @sign_only(i32 %a, ptr %p) nounwind {
; CHECK-LABEL: sign_only:
; CHECK-NEXT:    bltz a0, .LBB12_2
; CHECK-NEXT:    ret
; CHECK-NEXT:  .LBB12_2:
; CHECK-NEXT:    sw zero, 0(a1)
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end12:
  %s = ashr i32 %a, 24
  %c = icmp slt i32 %s, 0
  br i1 %c, label %yes, label %no
yes:
  store i32 0, ptr %p
  ret void
no:
  ret void
}

define void @whole_byte(i32 %a, ptr %p) nounwind {
; SDAG-LABEL: whole_byte:
; SDAG-NEXT:    srai a0, a0, 24
; SDAG-NEXT:    li a2, 4
; SDAG-NEXT:    blt a2, a0, .LBB13_2
; SDAG-NEXT:    sw zero, 0(a1)
; SDAG-NEXT:  .LBB13_2:
; SDAG-NEXT:    ret
; SDAG-NEXT:  .Lfunc_end13:
; GISEL-LABEL: whole_byte:
; GISEL-NEXT:    srai a0, a0, 24
; GISEL-NEXT:    li a2, 5
; GISEL-NEXT:    bge a0, a2, .LBB13_2
; GISEL-NEXT:    sw zero, 0(a1)
; GISEL-NEXT:  .LBB13_2:
; GISEL-NEXT:    ret
; GISEL-NEXT:  .Lfunc_end13:
  %s = ashr i32 %a, 24
  %c = icmp slt i32 %s, 5
  br i1 %c, label %yes, label %no
yes:
  store i32 0, ptr %p
  ret void
no:
  ret void
}

; compare_with_neighbour
define void @above_4095(i32 %a, ptr %p) nounwind {
; CHECK-LABEL: above_4095:
; CHECK-NEXT:    lui a2, 1
; CHECK-NEXT:    blt a0, a2, .LBB14_2
; CHECK-NEXT:    sw zero, 0(a1)
; CHECK-NEXT:  .LBB14_2:
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end14:
  %c = icmp sgt i32 %a, 4095
  br i1 %c, label %yes, label %no
yes:
  store i32 0, ptr %p
  ret void
no:
  ret void
}

define void @above_5000(i32 %a, ptr %p) nounwind {
; SDAG-LABEL: above_5000:
; SDAG-NEXT:    lui a2, 1
; SDAG-NEXT:    addi a2, a2, 905
; SDAG-NEXT:    blt a0, a2, .LBB15_2
; SDAG-NEXT:    sw zero, 0(a1)
; SDAG-NEXT:  .LBB15_2:
; SDAG-NEXT:    ret
; SDAG-NEXT:  .Lfunc_end15:
; GISEL-LABEL: above_5000:
; GISEL-NEXT:    lui a2, 1
; GISEL-NEXT:    addi a2, a2, 904
; GISEL-NEXT:    bge a2, a0, .LBB15_2
; GISEL-NEXT:    sw zero, 0(a1)
; GISEL-NEXT:  .LBB15_2:
; GISEL-NEXT:    ret
; GISEL-NEXT:  .Lfunc_end15:
  %c = icmp sgt i32 %a, 5000
  br i1 %c, label %yes, label %no
yes:
  store i32 0, ptr %p
  ret void
no:
  ret void
}

; The same, as the DAG needs it: it turns the comparison above round itself.
define void @below_4096(i32 %a, ptr %p) nounwind {
; CHECK-LABEL: below_4096:
; CHECK-NEXT:    lui a2, 1
; CHECK-NEXT:    bge a0, a2, .LBB16_2
; CHECK-NEXT:    sw zero, 0(a1)
; CHECK-NEXT:  .LBB16_2:
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end16:
  %c = icmp slt i32 %a, 4096
  br i1 %c, label %yes, label %no
yes:
  store i32 0, ptr %p
  ret void
no:
  ret void
}

; Within one block, the DAG moves an offset past an index by itself.
define void @index_in_other_block(ptr %p, i32 %i, i1 zeroext %c) nounwind {
; CHECK-LABEL: index_in_other_block:
; CHECK-NEXT:    beqz a2, .LBB17_2
; CHECK-NEXT:    add a0, a0, a1
; CHECK-NEXT:    sb zero, 40(a0)
; CHECK-NEXT:    ret
; CHECK-NEXT:  .LBB17_2:
; CHECK-NEXT:    slli a1, a1, 2
; CHECK-NEXT:    add a0, a0, a1
; CHECK-NEXT:    sw zero, 40(a0)
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end17:
  %a = getelementptr i8, ptr %p, i32 40
  %q = getelementptr i32, ptr %a, i32 %i
  br i1 %c, label %yes, label %no
yes:
  %r = getelementptr i8, ptr %a, i32 %i
  store i8 0, ptr %r
  ret void
no:
  store i32 0, ptr %q
  ret void
}

; share_far_offset
@large = external global [32768 x i32]

define void @far_neighbours(i32 %x) nounwind {
; CHECK-LABEL: far_neighbours:
; CHECK-NEXT:    lui a1, %hi(large)
; CHECK-NEXT:    sw a0, %lo(large)(a1)
; CHECK-NEXT:    lui a1, %hi(large+70000)
; CHECK-NEXT:    addi a1, a1, %lo(large+70000)
; CHECK-NEXT:    sw a0, 0(a1)
; CHECK-NEXT:    sw a0, 80(a1)
; CHECK-NEXT:    sw a0, 160(a1)
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end18:
  store i32 %x, ptr @large
  store i32 %x, ptr getelementptr (i8, ptr @large, i32 70000)
  store i32 %x, ptr getelementptr (i8, ptr @large, i32 70080)
  store i32 %x, ptr getelementptr (i8, ptr @large, i32 70160)
  ret void
}

; test_bits_by_shift
define void @tests_high_bit(i32 %x, ptr %p) nounwind {
; CHECK-LABEL: tests_high_bit:
; CHECK-NEXT:    slli a2, a0, 15
; CHECK-NEXT:    bgez a2, .LBB19_2
; CHECK-NEXT:    sw a0, 0(a1)
; CHECK-NEXT:  .LBB19_2:
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end19:
  %bit = and i32 %x, 65536
  %set = icmp ne i32 %bit, 0
  br i1 %set, label %yes, label %no
yes:
  store i32 %x, ptr %p
  ret void
no:
  ret void
}

define void @tests_scattered_bits(i32 %x, ptr %p) nounwind {
; CHECK-LABEL: tests_scattered_bits:
; CHECK-NEXT:    lui a2, 80
; CHECK-NEXT:    and a2, a0, a2
; CHECK-NEXT:    beqz a2, .LBB20_2
; CHECK-NEXT:    sw a0, 0(a1)
; CHECK-NEXT:  .LBB20_2:
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end20:
  %bits = and i32 %x, 327680
  %set = icmp ne i32 %bits, 0
  br i1 %set, label %yes, label %no
yes:
  store i32 %x, ptr %p
  ret void
no:
  ret void
}

; reuse_constant
define void @same_constant_twice(ptr %p, i1 zeroext %c) nounwind {
; CHECK-LABEL: same_constant_twice:
; CHECK-NEXT:    li a2, 9
; CHECK-NEXT:    sw a2, 0(a0)
; CHECK-NEXT:    beqz a1, .LBB21_2
; CHECK-NEXT:    lw a1, 0(a0)
; CHECK-NEXT:    beqz a1, .LBB21_3
; CHECK-NEXT:  .LBB21_2:
; CHECK-NEXT:    ret
; CHECK-NEXT:  .LBB21_3:
; CHECK-NEXT:    sw a2, 0(a0)
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end21:
entry:
  store volatile i32 9, ptr %p
  br i1 %c, label %middle, label %done
middle:
  %v = load volatile i32, ptr %p
  %again = icmp eq i32 %v, 0
  br i1 %again, label %last, label %done
last:
  store volatile i32 9, ptr %p
  br label %done
done:
  ret void
}
