// What each stage does, in two sentences.

/** @type {[RegExp, string][]} */
const explanations = [
  [/^ir$/, "This is what a selector is given. The code generator's own IR passes have already run."],
  [/^dag-build$/, "Each IR block becomes a graph of its own, in which a node points at what it needs. Chains (dashed blue) order side effects, and glue (red) keeps nodes together."],
  [/^irtranslator$/, "The whole function becomes MIR at once, with generic opcodes such as G_ADD. A register has a size, such as s32, but no class yet."],
  [/^dag-combine1$/, "Small groups of nodes are rewritten as simpler ones. Any type and operation may still be used."],
  [/prelegalizer-combiner$/i, "Named rules rewrite small groups of instructions as simpler ones. They can look across blocks."],
  [/^legalize-types2?$/, "Every value gets a type that fits a register. Narrow ones are promoted, and wide ones are expanded into halves."],
  [/^dag-combine-l[tv]$/, "The combiner tidies up after the legalizer. It may no longer make an illegal type."],
  [/^legalize-vectors$/, "Vector operations that the target lacks are rewritten. That may bring back illegal scalar types."],
  [/^legalize-ops$/, "Operations that the target lacks are promoted, expanded, turned into library calls or lowered by its own code. What is left can be selected."],
  [/^legalizer$/, "One pass settles types and operations together. Each instruction is widened, narrowed, lowered or made a call until the target's rules accept it."],
  [/^dag-combine2$/, "The combiner runs a last time. Whatever it makes must be legal."],
  [/postlegalizer-combiner$/i, "Rules tidy up after the legalizer. Whatever they make must be legal."],
  [/^regbankselect$/, "Each virtual register is given a bank, such as the integer registers. A copy is added where a value must cross banks."],
  [/^localizer$/, "Constants were all made in the entry block. They move next to their uses, so that they do not hold registers for long."],
  [/^dag-select$/, "Patterns replace generic nodes with the target's instructions, users before their operands. One instruction may cover several nodes."],
  [/^instruction-select$/, "Patterns replace generic instructions with the target's, from the last to the first. Banks become register classes."],
  [/^dag-schedule$/, "A graph has no order, so the scheduler picks one, shown as #1, #2 and so on. Nodes that are glued together move as one unit."],
  [/^dag-emit$/, "The nodes become MIR instructions, in the scheduler's order. The DAG is then thrown away."],
  [/^finalize-isel$/, "Pseudo-instructions that need blocks of their own are expanded. From here on, both selectors share the same passes."],
  [/^phi-node-elimination$/, "Each PHI becomes copies in the blocks before it. The code is no longer in SSA form."],
  [/^register-coalescer$/, "The two sides of a copy are given one register where they can share it. The copy then goes."],
  [/^(virtregrewriter|regallocfast)$/, "Virtual registers are replaced by real ones. Values that do not fit live on the stack."],
  [/^prologepilog$/, "The frame's size is now known. Code is added to set it up, and to save and restore registers."],
  [/^given-ir$/, "This is the IR as the code generator received it. The passes below change it before any instruction is selected."],
  [/^loop-reduce$/, "Loop counters and addresses are rewritten in the form that is cheapest on the target. A multiplication by the counter often becomes an addition."],
  [/^codegenprepare$/, "Computations move next to their users, and addresses are put in forms that the target can fold. This helps a selector that sees little at a time."],
  [/^prepare-functions$/, "Aggregate arguments and results are replaced by stand-ins, so that each takes one register. Intrinsics that SPIR-V lacks become functions."],
  [/^emit-intrinsics$/, "Types, names and aggregate operations are spelled out as calls of spv intrinsics. That carries them through the IRTranslator, which would drop them."],
  [/^spirv-structurizer$/, "Control flow is reshaped into properly nested loops and selections. Each gets the merge block that a shader must declare."],
  [/^spirv-prelegalizer$/, "The spv intrinsics are read, and each register gets its SPIR-V type. Constants and casts are folded into the forms that selection expects."],
  [/^spirv-postlegalizer$/, "The legalizer has made registers that have no SPIR-V type. They get one here."],
  [/^input$/, "This is the MIR that was given in place of IR. Earlier stages did not run."],
  [/^reset-machine-function$/, "If GlobalISel gave up, all of its work is thrown away. SelectionDAG can then start from the IR."],
  [/^(early-)?tailduplication$/, "A small block is copied into the blocks that jump to it. That saves the jump."],
  [/^opt-phis$/, "PHIs that only pass one value around a loop are removed. So are cycles of PHIs that nothing reads."],
  [/^stack-coloring$/, "Local variables whose lives do not overlap share a stack slot. The lifetime markers then go."],
  [/^localstackalloc$/, "Local variables get their places within one block of the frame. Far ones can then share a base register."],
  [/^dead-mi-elimination$/, "An instruction goes if nothing reads its result and it has no side effect. Earlier passes leave such instructions behind."],
  [/^(early-)?machinelicm$/, "An instruction whose result is the same in each round moves out of its loop. It stays if that would use up too many registers."],
  [/^machine-cse$/, "An instruction that repeats an earlier one is removed. Its users read the earlier result."],
  [/^(postra-)?machine-sink$/, "An instruction moves down into the only branch that needs it. The other paths no longer pay for it."],
  [/^peephole-opt$/, "Copies, comparisons and loads are folded into their neighbours. The target says which foldings it has."],
  [/^machine-combiner$/, "A short sequence is replaced by one that finishes sooner. The scheduling model is the judge."],
  [/^early-ifcvt$/, "A short branch becomes a conditional move. Both arms then always run."],
  [/^riscw-peephole$/, "Offsets move into symbols, loads and stores, and masks become shifts where that is shorter. It works on MIR, so both selectors gain."],
  [/^riscw-step-pointers$/, "In an outer loop, an index into an array becomes a pointer that moves along it. That saves a shift on each trip."],
  [/^riscw-drop-counters$/, "A counter that only ends its loop is removed. The loop tests a pointer or another variable against its last value instead."],
  [/^riscw-move-offsets$/, "A constant moves out of an index, and into the loads and stores that use it. Neighbouring elements then share one address."],
  [/^riscw-make-branches$/, "A select or a 64-bit comparison becomes branches that skip work. A selector could not do this, because it cannot add blocks."],
  [/^riscw-prepare-translator$/, "The likely case of a switch is tested first, and a short memcmp becomes loads. SelectionDAG's builder does both by itself."],
  [/^riscw-split-early-exit$/, "An early return is kept apart from the part of the function that makes calls. It can then skip the prologue."],
  [/^riscw-share-frames$/, "A long prologue and epilogue become calls of two shared routines. The code is shorter, and executes five more instructions."],
  [/^riscw-reuse-values$/, "A copy or a constant goes if its register holds that value already. A long constant is made from a neighbour."],
  [/^riscw-remove-jumps$/, "Blocks change places where that removes a jump. The estimated cost of the function must go down."],
  [/^(detect-dead-lanes|init-undef|processimpdefs)$/, "Registers that hold no defined value are found and marked. The allocator then knows what it need not keep."],
  [/^unreachable-mbb-elimination$/, "Blocks that nothing jumps to are removed. PHIs lose their entries for them."],
  [/^(livevars|liveintervals)$/, "The last use of each register is found. It is marked killed, and a result that nothing reads is marked dead."],
  [/^twoaddressinstruction$/, "Where an instruction overwrites an operand, that operand is first copied to the result's register. Most such copies are coalesced later."],
  [/^(machine-scheduler|postmisched|post-RA-sched)$/, "Each block's instructions are put in a new order. The scheduling model weighs waiting for results against the need for registers."],
  [/^greedy$/, "A real register is chosen for each virtual one, and long lives are split or spilled where there are too few. The choices show in the next stage."],
  [/^stack-slot-coloring$/, "Spilled values whose lives do not overlap share a slot. The frame gets smaller."],
  [/^machine-cp$/, "A copy's users read the original register instead. A copy that is then unread goes."],
  [/^shrink-wrap$/, "The prologue and epilogue are placed around only the blocks that need a frame. An early return can skip them."],
  [/^machine-latecleanup$/, "A constant or an address is not loaded again into a register that still holds it. Frame lowering and rematerialization leave such repeats."],
  [/^branch-folder$/, "Blocks that end alike share their tail, and jumps to jumps go straight there. Empty blocks are removed."],
  [/^postrapseudos$/, "Each COPY becomes a real move, now that its registers are known. The target expands its own late pseudo-instructions too."],
  [/^block-placement$/, "Blocks are ordered so that the likely path falls through. Branches are reversed or removed to suit."],
  [/^branch-relaxation$/, "A branch may be too far from its target for its offset field. It is then replaced by a longer sequence."],
  [/^assembly$/, "Each MIR instruction is printed. Directives and comments are left out here."],
];

// A target may add any pass. Of those, the page knows only where they run.
/** @type {Record<string, string>} */
const byPhase = {
  ir: "This pass works on IR, before any instruction is selected. It brings the IR nearer to what the target can express.",
  combine: "This pass works on generic MIR, before the legalizer. Any type and operation may still be used.",
  recombine: "This pass works on generic MIR, after the legalizer. Whatever it makes must be legal.",
  regbank: "This pass works on generic MIR whose registers have banks. Selection comes next.",
  optimize: "This pass improves the selected instructions while they are in SSA form. Both selectors' code goes through it.",
  regalloc: "This pass runs while virtual registers are being replaced by real ones. Both selectors' code goes through it.",
};
const late = "This pass runs late, when every register is a real one. Both selectors' code goes through it.";

/**
 * @param {import("./types.js").Stage} stage
 * @returns {string}
 */
export function explain({ name, phase }) {
  return explanations.find(([pattern]) => pattern.test(name))?.[1] ?? byPhase[phase] ?? late;
}
