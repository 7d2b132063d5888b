package org.lifekit.internal.jvm.kernel;

import static org.objectweb.asm.Opcodes.*;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.ICONST_1;
import static org.objectweb.asm.Opcodes.INVOKEINTERFACE;

import org.lifekit.internal.circuit.Circuit;
import org.objectweb.asm.MethodVisitor;

/**
 * The bytecode for one type of operand: a {@code long}, or a {@code LongVector}. The Vector API is
 * named only in generated code, so the library compiles and runs without its module.
 */
final class Lanes {

  private static final String PACKAGE = "jdk/incubator/vector/";
  private static final String LONG_VECTOR = PACKAGE + "LongVector";
  private static final String OPERATORS = PACKAGE + "VectorOperators";
  private static final String RESULT = ")L" + LONG_VECTOR + ";";
  private static final String SPECIES = "L" + PACKAGE + "VectorSpecies;";

  final int count;

  Lanes(int count) {
    this.count = count;
  }

  private boolean isScalar() {
    return count == 1;
  }

  void loadLocal(MethodVisitor code, int slot) {
    code.visitVarInsn(isScalar() ? LLOAD : ALOAD, slot);
  }

  void storeLocal(MethodVisitor code, int slot) {
    code.visitVarInsn(isScalar() ? LSTORE : ASTORE, slot);
  }

  /** Pushes the operand at the array and the index that {@code place} pushes. */
  void read(MethodVisitor code, Runnable place) {
    if (isScalar()) {
      place.run();
      code.visitInsn(LALOAD);
      return;
    }
    pushSpecies(code);
    place.run();
    code.visitMethodInsn(
        INVOKESTATIC, LONG_VECTOR, "fromArray", "(" + SPECIES + "[JI" + RESULT, false);
  }

  /** Stores a local at the array and the index that {@code place} pushes. */
  void write(MethodVisitor code, int slot, Runnable place) {
    if (isScalar()) {
      place.run();
      loadLocal(code, slot);
      code.visitInsn(LASTORE);
      return;
    }
    loadExactly(code, slot);
    place.run();
    code.visitMethodInsn(INVOKEVIRTUAL, LONG_VECTOR, "intoArray", "([JI)V", false);
  }

  /**
   * Pushes a vector as its own class, which cannot be named. The JIT would otherwise have to learn
   * that from the profile of {@code intoArray}, and where that comes too late it boxes for good.
   */
  private void loadExactly(MethodVisitor code, int slot) {
    pushSpecies(code);
    code.visitMethodInsn(
        INVOKEINTERFACE, PACKAGE + "VectorSpecies", "vectorType", "()Ljava/lang/Class;", true);
    loadLocal(code, slot);
    code.visitMethodInsn(
        INVOKEVIRTUAL, "java/lang/Class", "cast", "(Ljava/lang/Object;)Ljava/lang/Object;", false);
    code.visitTypeInsn(CHECKCAST, LONG_VECTOR);
  }

  private void pushSpecies(MethodVisitor code) {
    code.visitFieldInsn(GETSTATIC, LONG_VECTOR, "SPECIES_" + 64 * count, SPECIES);
  }

  /** Pushes the result of a logic gate on two locals; NOT ignores the second. */
  void apply(MethodVisitor code, Circuit.Op op, int a, int b) {
    loadLocal(code, a);
    boolean not = op == Circuit.Op.NOT;
    if (!isScalar()) {
      operator(code, not ? "XOR" : op.name(), "Associative");
    }
    if (not) {
      code.visitLdcInsn(-1L);
    } else {
      loadLocal(code, b);
    }
    if (isScalar()) {
      code.visitInsn(op == Circuit.Op.AND ? LAND : op == Circuit.Op.OR ? LOR : LXOR);
    } else {
      lanewise(code, not ? "J" : "L" + PACKAGE + "Vector;");
    }
  }

  /** Pushes a local with its bits moved one place up or down. */
  void shift(MethodVisitor code, int slot, boolean up) {
    if (isScalar()) {
      loadLocal(code, slot);
      code.visitInsn(ICONST_1);
      code.visitInsn(up ? LSHL : LUSHR);
    } else {
      apply(code, up ? "LSHL" : "LSHR", slot, 1);
    }
  }

  /** Pushes the result of one of the Vector API's operators on a vector and a constant. */
  void apply(MethodVisitor code, String operator, int slot, long constant) {
    loadLocal(code, slot);
    operator(code, operator, operator.contains("SH") ? "Binary" : "Associative");
    code.visitLdcInsn(constant);
    lanewise(code, "J");
  }

  /** Pushes the bits that are in any lane of a vector. */
  void unite(MethodVisitor code, int slot) {
    loadExactly(code, slot);
    operator(code, "OR", "Associative");
    code.visitMethodInsn(
        INVOKEVIRTUAL, LONG_VECTOR, "reduceLanes", "(L" + OPERATORS + "$Associative;)J", false);
  }

  private static void operator(MethodVisitor code, String name, String type) {
    code.visitFieldInsn(GETSTATIC, OPERATORS, name, "L" + OPERATORS + "$" + type + ";");
  }

  private static void lanewise(MethodVisitor code, String operand) {
    String signature = "(L" + OPERATORS + "$Binary;" + operand + RESULT;
    code.visitMethodInsn(INVOKEVIRTUAL, LONG_VECTOR, "lanewise", signature, false);
  }
}
