package org.lifekit.internal.kernel;

import org.lifekit.internal.circuit.Circuit;

/** Writes a {@link Window}. A vector's lanes are consecutive rows. */
final class WindowWriter extends ColumnWriter {
  WindowWriter(Circuit circuit, Lanes lanes) {
    super(circuit, lanes, Window.class);
  }

  @Override
  void writeBody() {
    writeStep(1, Window.PLANE);
  }
}
