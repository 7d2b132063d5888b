package org.lifekit.internal.kernel;

import static org.objectweb.asm.Opcodes.*;

import org.lifekit.internal.circuit.Circuit;
import org.objectweb.asm.Label;

/**
 * Writes a {@link Window}. A vector's lanes are consecutive rows, and lines are columns: three
 * overlapping reads give a column's cells, and a tap is a shift by one bit.
 */
final class WindowWriter extends KernelWriter {
  // Locals after the parameters of any of the methods.
  private static final int OFFSET = 11;
  private static final int STEP = 12;
  private static final int A = 14;
  private static final int B = 16;
  private static final int MASK = 18;
  private static final int CHANGES = 20;

  WindowWriter(Circuit circuit, Lanes lanes) {
    super(circuit, lanes, Window.class, "([JIII)V");
  }

  @Override
  void writeBody() {
    writeStep(1, 2, 3, 4);
    nextMethod(RETURN, "lanes", "()I");
    code.visitLdcInsn(lanes.count);
    nextMethod(IRETURN, "keep", "([JI[JIIIJ)J");
    writeKeep(1, 2, 3, 4, 5, 6, 7);
    nextMethod(LRETURN, "merge", "([JI[JI[JI[JIII)V");
    writeMerge(1, 3, 5, 7, 9, 10);
  }

  // These methods' arguments are the slots of the generated methods' parameters.

  private void writeStep(int words, int from, int to, int rows) {
    Label loop = startLoop(rows);
    for (int signal = used.nextSetBit(0); signal >= 0; signal = used.nextSetBit(signal + 1)) {
      Circuit.Gate gate = circuit.gate(signal);
      switch (gate.op()) {
        case CELL -> lanes.read(code, place(words, from, gate.a() * Window.PLANE + gate.b()));
        case TAP ->
            lanes.shift(code, slot(gate.a(), 0), gate.b() < 0, () -> code.visitInsn(ICONST_1));
        default -> lanes.apply(code, gate.op(), slot(gate.a(), 0), slot(gate.b(), 0));
      }
      lanes.storeLocal(code, slot(signal, 0));
    }
    for (int plane = 0; plane < circuit.planes(); plane++) {
      lanes.write(code, slot(circuit.output(plane), 0), place(words, to, plane * Window.PLANE));
    }
    endLoop(loop, rows);
  }

  private void writeKeep(int window, int from, int words, int old, int to, int rows, int mask) {
    lanes.broadcast(code, () -> code.visitVarInsn(LLOAD, mask));
    lanes.storeLocal(code, MASK);
    combine(Circuit.Op.XOR, CHANGES, MASK, MASK);
    Label loop = startLoop(rows);
    lanes.read(code, place(window, from, 0));
    lanes.storeLocal(code, A);
    combine(Circuit.Op.AND, A, A, MASK);
    lanes.read(code, place(words, old, 0));
    lanes.storeLocal(code, B);
    combine(Circuit.Op.XOR, B, A, B);
    combine(Circuit.Op.OR, CHANGES, CHANGES, B);
    lanes.write(code, A, place(words, to, 0));
    lanes.write(code, B, place(window, from, 0));
    endLoop(loop, rows);
    lanes.orLanes(code, CHANGES);
  }

  /** Each array's slot is followed by that of its index. */
  private void writeMerge(int west, int middle, int east, int window, int rows, int distance) {
    Label loop = startLoop(rows);
    lanes.read(code, place(middle, middle + 1, 0));
    lanes.storeLocal(code, A);
    for (int side : new int[] {west, east}) {
      lanes.read(code, place(side, side + 1, 0));
      lanes.storeLocal(code, B);
      lanes.shift(code, B, side == east, () -> code.visitVarInsn(ILOAD, distance));
      lanes.storeLocal(code, B);
      combine(Circuit.Op.OR, A, A, B);
    }
    lanes.write(code, A, place(window, window + 1, 0));
    endLoop(loop, rows);
  }

  private void combine(Circuit.Op op, int result, int a, int b) {
    lanes.apply(code, op, a, b);
    lanes.storeLocal(code, result);
  }

  private Label startLoop(int rows) {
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

  private void endLoop(Label loop, int rows) {
    pushSum(OFFSET, STEP);
    code.visitVarInsn(ISTORE, OFFSET);
    repeatWhileLess(OFFSET, rows, loop);
  }

  private Runnable place(int array, int index, int constant) {
    return () -> {
      code.visitVarInsn(ALOAD, array);
      pushSum(index, OFFSET);
      addConstant(constant);
    };
  }
}
