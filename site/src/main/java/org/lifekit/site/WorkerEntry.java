package org.lifekit.site;

import org.teavm.jso.JSExport;

/** What the site's WebAssembly module exports to its worker. */
public final class WorkerEntry {
  private WorkerEntry() {}

  /** Runs the model of a studio's page, which is welcomed and has its work saved. */
  @JSExport
  public static void serveStudio(Mailbox mailbox, JsEncoders.Libraries libraries) {
    new Thread(new WorkerTab(mailbox, new JsEncoders(libraries), true)).start();
  }

  /** Runs the model of one {@code <life-viewer>}. */
  @JSExport
  public static void serveViewer(Mailbox mailbox, JsEncoders.Libraries libraries) {
    new Thread(new WorkerTab(mailbox, new JsEncoders(libraries), false)).start();
  }
}
