package org.lifekit.internal.kernel;

import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.ICONST_1;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.ISTORE;
import static org.objectweb.asm.Opcodes.IUSHR;

import org.lifekit.internal.circuit.Circuit;
import org.objectweb.asm.Label;

/**
 * Writes kernels for squares that are one word wide. Lines are columns: three reads give a column's
 * cells, and a tap is a shift by one bit. No vector lives from one turn of a loop to the next,
 * since the JIT is apt to box those.
 */
abstract class ColumnWriter extends KernelWriter {
  // Locals after the parameters of any of the methods.
  private static final int OFFSET = 11;
  private static final int STEP = 12;

  ColumnWriter(Circuit circuit, Lanes lanes, Class<?> type) {
    super(circuit, lanes, type, "([JIII)V");
  }

  /** Writes {@code step(words, from, to, count)}, for rows and planes that are so far apart. */
  final void writeStep(int rowDistance, int planeDistance) {
    int words = 1;
    int from = 2;
    int to = 3;
    int count = 4;
    Label loop = startLoop(count);
    for (int signal = used.nextSetBit(0); signal >= 0; signal = used.nextSetBit(signal + 1)) {
      Circuit.Gate gate = circuit.gate(signal);
      switch (gate.op()) {
        case CELL ->
            lanes.read(code, place(words, from, gate.a() * planeDistance + gate.b() * rowDistance));
        case TAP ->
            lanes.shift(code, slot(gate.a(), 0), gate.b() < 0, () -> code.visitInsn(ICONST_1));
        default -> lanes.apply(code, gate.op(), slot(gate.a(), 0), slot(gate.b(), 0));
      }
      lanes.storeLocal(code, slot(signal, 0));
    }
    for (int plane = 0; plane < circuit.planes(); plane++) {
      lanes.write(code, slot(circuit.output(plane), 0), place(words, to, plane * planeDistance));
    }
    endLoop(loop, count);
  }

  final Label startLoop(int rows) {
    code.visitInsn(ICONST_0);
    code.visitVarInsn(ISTORE, OFFSET);
    // The step is the lane count, but not visibly constant. The JIT would otherwise unroll the loop
    // between two more copies of it, which takes long to compile and is slower on so few rows.
    code.visitVarInsn(ILOAD, rows);
    code.visitLdcInsn(31);
    code.visitInsn(IUSHR);
    addConstant(lanes.count);
    code.visitVarInsn(ISTORE, STEP);
    Label loop = new Label();
    code.visitLabel(loop);
    return loop;
  }

  final void endLoop(Label loop, int rows) {
    pushSum(OFFSET, STEP);
    code.visitVarInsn(ISTORE, OFFSET);
    repeatWhileLess(OFFSET, rows, loop);
  }

  final Runnable place(int array, int index, int constant) {
    return () -> {
      code.visitVarInsn(ALOAD, array);
      pushSum(index, OFFSET);
      addConstant(constant);
    };
  }
}
