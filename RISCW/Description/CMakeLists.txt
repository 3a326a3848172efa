riscw_tablegen(RISCWDescription RISCW.td
  RISCWGenAsmWriter.inc -gen-asm-writer
  RISCWGenCallingConv.inc -gen-callingconv
  RISCWGenInstrInfo.inc -gen-instr-info
  RISCWGenMCCodeEmitter.inc -gen-emitter
  RISCWGenMCPseudoLowering.inc -gen-pseudo-lowering
  RISCWGenRegisterInfo.inc -gen-register-info
  RISCWGenSubtargetInfo.inc -gen-subtarget)
