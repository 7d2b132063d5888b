package org.lifekit.browser.kernel;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;

/** A piece of WebAssembly's binary format. */
final class WasmBytes {
  static final int LOOP = 0x03;
  static final int END = 0x0B;
  static final int BRANCH_IF = 0x0D;
  static final int LOCAL_GET = 0x20;
  static final int LOCAL_SET = 0x21;
  static final int LOCAL_TEE = 0x22;
  static final int LESS = 0x48;
  static final int ADD = 0x6A;
  static final int SUBTRACT = 0x6B;

  // Instructions on vectors.
  static final int LOAD = 0x00;
  static final int STORE = 0x0B;
  static final int NOT = 0x4D;
  static final int AND = 0x4E;
  static final int AND_NOT = 0x4F;
  static final int OR = 0x50;
  static final int XOR = 0x51;
  static final int SHIFT_LEFT = 0xCB;
  static final int SHIFT_RIGHT = 0xCD;

  // Types.
  static final int NOTHING = 0x40;
  static final int VECTOR = 0x7B;
  static final int INT = 0x7F;

  private final ByteArrayOutputStream out = new ByteArrayOutputStream();

  /**
   * A module that imports {@code java.memory}, and exports a function {@code run} of so many ints.
   */
  static byte[] module(int parameters, WasmBytes function) {
    WasmBytes types = new WasmBytes().bytes(1, 0x60, parameters);
    for (int i = 0; i < parameters; i++) {
      types.bytes(INT);
    }
    WasmBytes module = new WasmBytes().bytes(0, 'a', 's', 'm', 1, 0, 0, 0);
    module.section(1, types.bytes(0));
    module.section(2, new WasmBytes().bytes(1).name("java").name("memory").bytes(2, 0, 0));
    module.section(3, new WasmBytes().bytes(1, 0));
    module.section(7, new WasmBytes().bytes(1).name("run").bytes(0, 0));
    module.section(10, new WasmBytes().bytes(1).sized(function.out.toByteArray()));
    return module.out.toByteArray();
  }

  WasmBytes bytes(int... values) {
    for (int value : values) {
      out.write(value);
    }
    return this;
  }

  /** Seven bits a byte, the lowest first. It must not be negative. */
  WasmBytes number(int value) {
    return value < 0x80 ? bytes(value) : bytes(value | 0x80).number(value >> 7);
  }

  /** Pushes an int that is not negative. The sixth bit of its last byte would be a sign. */
  WasmBytes constant(int value) {
    bytes(0x41);
    int rest = value;
    for (; rest >= 0x40; rest >>= 7) {
      bytes(rest | 0x80);
    }
    return bytes(rest);
  }

  WasmBytes local(int instruction, int index) {
    return bytes(instruction).number(index);
  }

  WasmBytes vector(int instruction) {
    return bytes(0xFD).number(instruction);
  }

  /** A load or a store, at an offset from an address that is a word's. */
  WasmBytes access(int instruction, int offset) {
    return vector(instruction).bytes(3).number(offset);
  }

  private void section(int id, WasmBytes content) {
    bytes(id).sized(content.out.toByteArray());
  }

  private WasmBytes name(String name) {
    return sized(name.getBytes(UTF_8));
  }

  private WasmBytes sized(byte[] content) {
    number(content.length).out.write(content, 0, content.length);
    return this;
  }
}
