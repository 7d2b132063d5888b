package org.lifekit.internal.kernel;

import static org.objectweb.asm.Opcodes.*;

import org.lifekit.internal.circuit.Circuit;
import org.objectweb.asm.Label;

/**
 * Writes a {@link Window}. A vector's lanes are consecutive rows, and lines are columns: three
 * overlapping reads give a column's cells, and a tap is a shift by one bit.
 */
final class WindowWriter extends KernelWriter {
  private static final int WORDS = 1;
  private static final int FROM = 2;
  private static final int TO = 3;
  private static final int ROWS = 4;
  private static final int END = 5;
  private static final int STEP = 6;

  WindowWriter(Circuit circuit, Lanes lanes) {
    super(circuit, lanes, Window.class, "([JIII)V");
  }

  @Override
  void writeBody() {
    pushSum(FROM, ROWS);
    code.visitVarInsn(ISTORE, END);
    // The step is the lane count, but not visibly constant. The JIT would otherwise unroll the loop
    // between two more copies of it, which takes long to compile and is slower on so few rows.
    code.visitVarInsn(ILOAD, ROWS);
    code.visitLdcInsn(31);
    code.visitInsn(IUSHR);
    addConstant(lanes.count);
    code.visitVarInsn(ISTORE, STEP);

    Label loop = new Label();
    code.visitLabel(loop);
    for (int signal = used.nextSetBit(0); signal >= 0; signal = used.nextSetBit(signal + 1)) {
      Circuit.Gate gate = circuit.gate(signal);
      switch (gate.op()) {
        case CELL -> lanes.read(code, () -> pushPlace(FROM, gate.a() * Window.PLANE + gate.b()));
        case TAP -> lanes.neighbour(code, slot(gate.a(), 0), gate.b());
        default -> lanes.apply(code, gate.op(), slot(gate.a(), 0), slot(gate.b(), 0));
      }
      lanes.storeLocal(code, slot(signal, 0));
    }
    for (int plane = 0; plane < circuit.planes(); plane++) {
      int offset = plane * Window.PLANE;
      lanes.write(code, slot(circuit.output(plane), 0), () -> pushPlace(TO, offset));
    }
    pushSum(FROM, STEP);
    code.visitVarInsn(ISTORE, FROM);
    pushSum(TO, STEP);
    code.visitVarInsn(ISTORE, TO);
    repeatWhileLess(FROM, END, loop);
  }

  private void pushPlace(int index, int offset) {
    code.visitVarInsn(ALOAD, WORDS);
    code.visitVarInsn(ILOAD, index);
    addConstant(offset);
  }
}
