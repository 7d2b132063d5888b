package org.lifekit.internal.kernel;

import static org.objectweb.asm.Opcodes.*;

import org.lifekit.internal.circuit.Circuit;
import org.objectweb.asm.Label;

/** Writes a {@link Window}. A vector's lanes are consecutive rows. */
final class WindowWriter extends ColumnWriter {
  // Locals after those of the loop.
  private static final int A = 14;
  private static final int B = 16;
  private static final int MASK = 18;
  private static final int CHANGES = 20;

  WindowWriter(Circuit circuit, Lanes lanes) {
    super(circuit, lanes, Window.class);
  }

  @Override
  void writeBody() {
    writeStep(1, Window.PLANE);
    nextMethod(RETURN, "lanes", "()I");
    code.visitLdcInsn(lanes.count);
    nextMethod(IRETURN, "keep", "([JI[JIIIJ)J");
    writeKeep(1, 2, 3, 4, 5, 6, 7);
    nextMethod(LRETURN, "merge", "([JI[JI[JI[JIII)V");
    writeMerge(1, 3, 5, 7, 9, 10);
  }

  // These methods' arguments are the slots of the generated methods' parameters.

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
}
