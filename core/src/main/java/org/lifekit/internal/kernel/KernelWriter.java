package org.lifekit.internal.kernel;

import static org.objectweb.asm.Opcodes.*;

import java.lang.invoke.MethodHandles;
import java.util.BitSet;
import org.lifekit.internal.circuit.Circuit;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;

/**
 * Writes a hidden class whose one method runs a circuit as straight-line code in a loop. Vectors
 * stay in registers only while they never cross a call, which rules out a hand-written loop that
 * calls the rule.
 */
abstract class KernelWriter {
  /** The slots below this one are for parameters and counters. */
  private static final int FIRST_SIGNAL_SLOT = 22;

  private static final String NAME = "org/lifekit/internal/kernel/Generated";

  final Circuit circuit;
  final BitSet used;
  final Lanes lanes;
  MethodVisitor code;
  private final Class<?> type;
  private final ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);

  KernelWriter(Circuit circuit, Lanes lanes, Class<?> type, String signature) {
    this.circuit = circuit;
    this.used = circuit.used();
    this.lanes = lanes;
    this.type = type;
    String[] interfaces = {type.getName().replace('.', '/')};
    String name = NAME + (lanes.count > 1 ? "Vector" : "Scalar") + type.getSimpleName();
    writer.visit(V17, ACC_FINAL, name, null, "java/lang/Object", interfaces);
    MethodVisitor constructor = writer.visitMethod(ACC_PUBLIC, "<init>", "()V", null, null);
    constructor.visitVarInsn(ALOAD, 0);
    constructor.visitMethodInsn(INVOKESPECIAL, "java/lang/Object", "<init>", "()V", false);
    constructor.visitInsn(RETURN);
    constructor.visitMaxs(0, 0);
    code = writer.visitMethod(ACC_PUBLIC, "step", signature, null, null);
  }

  abstract void writeBody();

  /** Ends the method in hand with an instruction, and starts another. */
  final void nextMethod(int returnOpcode, String name, String signature) {
    code.visitInsn(returnOpcode);
    code.visitMaxs(0, 0);
    code = writer.visitMethod(ACC_PUBLIC, name, signature, null, null);
  }

  final Object define() {
    writeBody();
    code.visitInsn(RETURN);
    code.visitMaxs(0, 0);
    try {
      Class<?> kernel =
          MethodHandles.lookup().defineHiddenClass(writer.toByteArray(), true).lookupClass();
      return kernel.getConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Cannot define a " + type.getSimpleName() + " kernel", e);
    }
  }

  /** The local that holds a signal in the line at an offset of -1, 0 or 1. */
  final int slot(int signal, int line) {
    return FIRST_SIGNAL_SLOT + 2 * (3 * used.get(0, signal).cardinality() + line + 1);
  }

  /** Pushes the sum of two {@code int} locals. */
  final void pushSum(int a, int b) {
    code.visitVarInsn(ILOAD, a);
    code.visitVarInsn(ILOAD, b);
    code.visitInsn(IADD);
  }

  final void addConstant(int value) {
    if (value != 0) {
      code.visitLdcInsn(value);
      code.visitInsn(IADD);
    }
  }

  final void repeatWhileLess(int counter, int limit, Label loop) {
    code.visitVarInsn(ILOAD, counter);
    code.visitVarInsn(ILOAD, limit);
    code.visitJumpInsn(IF_ICMPLT, loop);
  }
}
