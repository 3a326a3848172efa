// What each stage does, in two sentences.

/** @type {[RegExp, string][]} */
const explanations = [
  [/^ir$/, "This is what both selectors are given. The code generator's own IR passes have already run."],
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
  [/^dag-schedule$/, "A graph has no order, so the scheduler picks one; the text view lists it. Nodes that are glued together move as one unit."],
  [/^dag-emit$/, "The nodes become MIR instructions, in the scheduler's order. The DAG is then thrown away."],
  [/^finalize-isel$/, "Pseudo-instructions that need blocks of their own are expanded. From here on, both selectors share the same passes."],
  [/^phi-node-elimination$/, "Each PHI becomes copies in the blocks before it. The code is no longer in SSA form."],
  [/^register-coalescer$/, "The two sides of a copy are given one register where they can share it. The copy then goes."],
  [/^(virtregrewriter|regallocfast)$/, "Virtual registers are replaced by real ones. Values that do not fit live on the stack."],
  [/^prologepilog$/, "The frame's size is now known. Code is added to set it up, and to save and restore registers."],
  [/^assembly$/, "Each MIR instruction is printed. Directives and comments are left out here."],
];

/**
 * @param {string} stageName
 * @returns {string} Empty for a pass that is not about instruction selection.
 */
export function explain(stageName) {
  return explanations.find(([name]) => name.test(stageName))?.[1] ?? "";
}
