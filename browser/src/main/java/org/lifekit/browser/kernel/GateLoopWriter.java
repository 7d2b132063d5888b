package org.lifekit.browser.kernel;

import static org.lifekit.browser.kernel.WasmBytes.ADD;
import static org.lifekit.browser.kernel.WasmBytes.BRANCH_IF;
import static org.lifekit.browser.kernel.WasmBytes.END;
import static org.lifekit.browser.kernel.WasmBytes.INT;
import static org.lifekit.browser.kernel.WasmBytes.LESS;
import static org.lifekit.browser.kernel.WasmBytes.LOAD;
import static org.lifekit.browser.kernel.WasmBytes.LOCAL_GET;
import static org.lifekit.browser.kernel.WasmBytes.LOCAL_SET;
import static org.lifekit.browser.kernel.WasmBytes.LOCAL_TEE;
import static org.lifekit.browser.kernel.WasmBytes.LOOP;
import static org.lifekit.browser.kernel.WasmBytes.NOTHING;
import static org.lifekit.browser.kernel.WasmBytes.SHIFT_LEFT;
import static org.lifekit.browser.kernel.WasmBytes.SHIFT_RIGHT;
import static org.lifekit.browser.kernel.WasmBytes.STORE;
import static org.lifekit.browser.kernel.WasmBytes.SUBTRACT;
import static org.lifekit.browser.kernel.WasmBytes.VECTOR;

import java.util.BitSet;
import org.lifekit.internal.circuit.Circuit;

/**
 * Writes the WebAssembly of a {@link GateLoop}. Every signal is a local variable, so the browser
 * keeps it in a register, and drops those that nothing reads.
 *
 * <p>Where lines are columns, a gate is computed once and a tap shifts it by a bit. Where they are
 * rows, a line's gates are computed for the row above, this one and the one below, and a tap picks
 * one.
 */
final class GateLoopWriter {
  // The parameters, and then the other ints. FROM and TO are the banks' offsets.
  private static final int BYTES = 0;
  private static final int ROW_BYTES = 1;
  private static final int GENERATIONS = 2;
  private static final int FROM = 3;
  private static final int TO = 4;
  private static final int OFFSET = 5;

  /**
   * The place that is read in this row. The locals on either side hold the rows above and below.
   */
  private static final int HERE = 7;

  private static final int FIRST_SIGNAL = 9;
  private static final int VECTOR_BYTES = 16;

  private final Circuit circuit;
  private final boolean linesAreRows;
  private final BitSet used;
  private final WasmBytes code = new WasmBytes();

  GateLoopWriter(Circuit circuit, boolean linesAreRows) {
    this.circuit = circuit;
    this.linesAreRows = linesAreRows;
    used = circuit.used();
  }

  byte[] module() {
    code.bytes(2, FIRST_SIGNAL - FROM, INT).number(3 * used.length()).bytes(VECTOR);
    code.constant(Scratch.BANK_BYTES).local(LOCAL_SET, TO);
    code.bytes(LOOP, NOTHING);
    writeGeneration();
    code.local(LOCAL_GET, FROM).local(LOCAL_GET, TO).local(LOCAL_SET, FROM).local(LOCAL_SET, TO);
    code.local(LOCAL_GET, GENERATIONS).constant(1).bytes(SUBTRACT).local(LOCAL_TEE, GENERATIONS);
    code.bytes(BRANCH_IF, 0, END, END);
    return WasmBytes.module(GENERATIONS + 1, code);
  }

  private void writeGeneration() {
    code.constant(0).local(LOCAL_SET, OFFSET).bytes(LOOP, NOTHING);
    // An address must not be negative, so each is a margin further on, and its offset a margin
    // less.
    sum(FROM, OFFSET).constant(Long.BYTES * Scratch.MARGIN).bytes(ADD).local(LOCAL_TEE, HERE);
    code.local(LOCAL_GET, ROW_BYTES).bytes(SUBTRACT).local(LOCAL_SET, HERE - 1);
    sum(HERE, ROW_BYTES).local(LOCAL_SET, HERE + 1);
    for (int signal = used.nextSetBit(0); signal >= 0; signal = used.nextSetBit(signal + 1)) {
      int reach = linesAreRows && circuit.gate(signal).inLine() ? 1 : 0;
      for (int line = -reach; line <= reach; line++) {
        writeGate(circuit.gate(signal), line);
        code.local(LOCAL_SET, localOf(signal, line));
      }
    }
    for (int plane = 0; plane < circuit.planes(); plane++) {
      sum(TO, OFFSET);
      push(circuit.output(plane), 0).access(STORE, Scratch.address(0, plane));
    }
    code.local(LOCAL_GET, OFFSET).constant(VECTOR_BYTES).bytes(ADD).local(LOCAL_TEE, OFFSET);
    code.local(LOCAL_GET, BYTES).bytes(LESS, BRANCH_IF, 0, END);
  }

  private void writeGate(Circuit.Gate gate, int line) {
    switch (gate.op()) {
      case CELL -> {
        int words = (linesAreRows ? gate.b() : 0) - Scratch.MARGIN;
        code.local(LOCAL_GET, HERE + (linesAreRows ? line : gate.b()));
        code.access(LOAD, Scratch.address(0, gate.a()) + Long.BYTES * words);
      }
      case TAP -> {
        if (linesAreRows) {
          push(gate.a(), gate.b());
        } else {
          push(gate.a(), 0).constant(1).vector(gate.b() < 0 ? SHIFT_LEFT : SHIFT_RIGHT);
        }
      }
      case NOT -> push(gate.a(), line).vector(WasmBytes.NOT);
      case OR -> combine(gate.a(), gate.b(), line, WasmBytes.OR);
      case XOR -> combine(gate.a(), gate.b(), line, WasmBytes.XOR);
      case AND -> writeAnd(gate.a(), gate.b(), line);
    }
  }

  /** One instruction takes in the negation of either operand. */
  private void writeAnd(int a, int b, int line) {
    if (circuit.gate(b).op() == Circuit.Op.NOT) {
      combine(a, circuit.gate(b).a(), line, WasmBytes.AND_NOT);
    } else if (circuit.gate(a).op() == Circuit.Op.NOT) {
      combine(b, circuit.gate(a).a(), line, WasmBytes.AND_NOT);
    } else {
      combine(a, b, line, WasmBytes.AND);
    }
  }

  private void combine(int a, int b, int line, int instruction) {
    push(a, line);
    push(b, line).vector(instruction);
  }

  private WasmBytes push(int signal, int line) {
    return code.local(LOCAL_GET, localOf(signal, line));
  }

  private WasmBytes sum(int a, int b) {
    return code.local(LOCAL_GET, a).local(LOCAL_GET, b).bytes(ADD);
  }

  private static int localOf(int signal, int line) {
    return FIRST_SIGNAL + 3 * signal + line + 1;
  }
}
