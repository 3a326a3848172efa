; Functions for the patterns whose input a combiner usually rewrites first. A
; pattern must be right even so, and these flags let the input reach it.
;
; FLAGS: -combiner-disabled -disable-rule=load_zero_extends

define i32 @mask_negative(i32 %a) {
  %c = icmp slt i32 %a, 0
  %b = zext i1 %c to i32
  %r = sub i32 0, %b
  ret i32 %r
}

define i32 @mask_negative_by_add(i32 %a) {
  %c = icmp sgt i32 %a, -1
  %b = zext i1 %c to i32
  %r = add i32 %b, -1
  ret i32 %r
}

define i32 @sge_5(i32 %a) {
  %c = icmp sge i32 %a, 5
  %r = zext i1 %c to i32
  ret i32 %r
}

define i32 @uge_5(i32 %a) {
  %c = icmp uge i32 %a, 5
  %r = zext i1 %c to i32
  ret i32 %r
}

define i32 @select_sle_minus_1(i32 %a, i32 %yes, i32 %no) {
  %c = icmp sle i32 %a, -1
  %r = select i1 %c, i32 %yes, i32 %no
  ret i32 %r
}

define void @branch_sle_minus_1(i32 %a, ptr %p) {
  %c = icmp sle i32 %a, -1
  br i1 %c, label %done, label %store
store:
  store i32 0, ptr %p
  br label %done
done:
  ret void
}

define i32 @select_sge_1(i32 %a, i32 %yes, i32 %no) {
  %c = icmp sge i32 %a, 1
  %r = select i1 %c, i32 %yes, i32 %no
  ret i32 %r
}

define void @branch_sge_1(i32 %a, ptr %p) {
  %c = icmp sge i32 %a, 1
  br i1 %c, label %done, label %store
store:
  store i32 0, ptr %p
  br label %done
done:
  ret void
}

define i8 @anyext_i8(ptr %p) {
  %r = load i8, ptr %p
  ret i8 %r
}

define i16 @anyext_i16(ptr %p) {
  %r = load i16, ptr %p
  ret i16 %r
}

define i32 @select_ult_1(i32 %a, i32 %yes, i32 %no) {
  %c = icmp ult i32 %a, 1
  %r = select i1 %c, i32 %yes, i32 %no
  ret i32 %r
}

define i32 @select_uge_1(i32 %a, i32 %yes, i32 %no) {
  %c = icmp uge i32 %a, 1
  %r = select i1 %c, i32 %yes, i32 %no
  ret i32 %r
}

define void @branch_ult_1(i32 %a, ptr %p) {
  %c = icmp ult i32 %a, 1
  br i1 %c, label %done, label %store
store:
  store i32 0, ptr %p
  br label %done
done:
  ret void
}

define void @branch_uge_1(i32 %a, ptr %p) {
  %c = icmp uge i32 %a, 1
  br i1 %c, label %done, label %store
store:
  store i32 0, ptr %p
  br label %done
done:
  ret void
}

define ptr @step_back(ptr %p, i32 %n) {
  %back = sub i32 0, %n
  %r = getelementptr i8, ptr %p, i32 %back
  ret ptr %r
}
