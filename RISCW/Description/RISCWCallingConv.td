//===-- RISCWCallingConv.td - Where each word of a call goes --------------===//
//
// The ILP32 convention. Its rules see one 32-bit word at a time, and the first
// rule that finds a place wins. Shared/RISCWCallingConv.cpp applies them for
// both selectors.
//
//===----------------------------------------------------------------------===//

defvar ArgumentList = [X10, X11, X12, X13, X14, X15, X16, X17];

// The first word of a `long long` or a `double`.
class CCIfStartsPair<CCAction action>
    : CCIfSplit<CCIf<"ArgFlags.getNonZeroOrigAlign() >= 8", action>>;

def CC_RISCW : CallingConv<[
  // va_arg reads a pair from an aligned address, so a variadic pair starts in
  // an even register. The odd one before it is "shadowed": it stays unused.
  CCIfArgVarArg<CCIfStartsPair<
      CCAssignToRegWithShadow<[X10, X12, X14, X16], [X10, X11, X13, X15]>>>,
  CCIfArgVarArg<CCIfStartsPair<CCAssignToStackWithShadow<4, 8, [X17]>>>,

  CCAssignToReg<ArgumentList>,
  CCIfStartsPair<CCAssignToStack<4, 8>>,
  CCAssignToStack<4, 4>
]>;

// What a call leaves as it was. Listing ra makes a function that calls another
// save its own return address.
def CSR_ILP32 : CalleeSavedRegs<(add X1, SavedRegs)>;
