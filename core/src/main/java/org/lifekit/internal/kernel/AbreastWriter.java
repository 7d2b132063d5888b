package org.lifekit.internal.kernel;

import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.RETURN;

import org.lifekit.internal.circuit.Circuit;

/** Writes an {@link Abreast}. A vector's lanes are the same row of different squares. */
final class AbreastWriter extends ColumnWriter {
  AbreastWriter(Circuit circuit, Lanes lanes) {
    super(circuit, lanes, Abreast.class);
  }

  @Override
  void writeBody() {
    writeStep(lanes.count, Abreast.PLANE);
    nextMethod(RETURN, "lanes", "()I");
    code.visitLdcInsn(lanes.count);
    code.visitInsn(IRETURN);
  }
}
