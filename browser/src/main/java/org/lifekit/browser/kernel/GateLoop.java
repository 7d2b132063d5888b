package org.lifekit.browser.kernel;

import org.lifekit.internal.circuit.Circuit;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Int8Array;

/** A circuit that the browser has compiled, as a loop over the {@link Scratch} area. */
final class GateLoop {
  private final JSObject function;

  GateLoop(Circuit circuit, boolean linesAreRows) {
    byte[] module = new GateLoopWriter(circuit, linesAreRows).module();
    function = instantiate(Int8Array.copyFromJavaArray(module));
  }

  /**
   * Steps so many words of bank 0, or one more, for at least one generation. After an odd number
   * the result is in bank 1.
   */
  void run(int words, int wordsPerRow, int generations) {
    call(function, Long.BYTES * words, Long.BYTES * wordsPerRow, generations);
  }

  @JSBody(
      params = "module",
      script =
          "return new WebAssembly.Instance(new WebAssembly.Module(module), { java: lifekitServices }).exports.run;")
  private static native JSObject instantiate(Int8Array module);

  @JSBody(
      params = {"run", "bytes", "rowBytes", "generations"},
      script = "run(bytes, rowBytes, generations);")
  private static native void call(JSObject run, int bytes, int rowBytes, int generations);
}
