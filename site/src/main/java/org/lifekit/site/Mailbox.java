package org.lifekit.site;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.typedarrays.Int8Array;

/** A tab's end of its channel to the page. It is the class in {@code worker/mailbox.js}. */
public interface Mailbox extends JSObject {
  /** The oldest message that has not been taken. */
  @Nullable Letter take();

  /** Settles after so long, or when a message comes. Even 0 lets others have a turn first. */
  JSPromise<JSObject> pause(double millis);

  /** The same, but no message ends it early. */
  JSPromise<JSObject> sleep(double millis);

  void post(JSObject fields, Int8Array payload);

  @JSProperty
  boolean isClosed();

  /** How many tabs of this worker may be holding an engine. */
  @JSProperty
  int getAwakeTabs();

  /** A message as JavaScript holds it. */
  interface Letter extends JSObject {
    @JSProperty
    JSObject getFields();

    @JSProperty
    Int8Array getPayload();
  }
}
