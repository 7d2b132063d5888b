package org.lifekit.site;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lifekit.studio.protocol.Message;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSBoolean;
import org.teavm.jso.core.JSMapLike;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSString;
import org.teavm.jso.typedarrays.Int8Array;

/** Carries a {@link Message} between Java's values and JavaScript's. */
final class Letters {
  private Letters() {}

  static Message open(Mailbox.Letter letter) {
    Map<String, @Nullable Object> fields = mapOf(letter.getFields());
    ByteBuffer payload = ByteBuffer.wrap(letter.getPayload().copyToJavaArray());
    return new Message(String.valueOf(fields.get("type")), fields, payload);
  }

  static void post(Message message, Mailbox mailbox) {
    JSMapLike<JSObject> fields = objectOf(message.fields());
    fields.set("type", JSString.valueOf(message.type()));
    mailbox.post(fields, Int8Array.copyFromJavaArray(message.bytes()));
  }

  private static Map<String, @Nullable Object> mapOf(JSObject object) {
    Map<String, @Nullable Object> map = new HashMap<>();
    for (String key : JSObjects.getOwnPropertyNames(object)) {
      map.put(key, toJava(member(object, key)));
    }
    return map;
  }

  /** Commands hold no object within an object. */
  private static @Nullable Object toJava(JSObject value) {
    if (JSArray.isArray(value)) {
      JSArray<JSObject> array = value.cast();
      List<@Nullable Object> list = new ArrayList<>();
      for (int i = 0; i < array.getLength(); i++) {
        list.add(toJava(array.get(i)));
      }
      return list;
    }
    return switch (JSObjects.typeOf(value)) {
      case "string" -> value.<JSString>cast().stringValue();
      case "boolean" -> value.<JSBoolean>cast().booleanValue();
      case "number" -> (long) value.<JSNumber>cast().doubleValue();
      default -> null;
    };
  }

  private static JSMapLike<JSObject> objectOf(Map<?, ?> map) {
    JSMapLike<JSObject> object = JSObjects.create();
    for (Map.Entry<?, ?> entry : map.entrySet()) {
      object.set(String.valueOf(entry.getKey()), toJavaScript(entry.getValue()));
    }
    return object;
  }

  private static JSObject toJavaScript(@Nullable Object value) {
    if (value instanceof Map<?, ?> map) {
      return objectOf(map);
    } else if (value instanceof List<?> list) {
      JSArray<JSObject> array = new JSArray<>();
      for (Object item : list) {
        array.push(toJavaScript(item));
      }
      return array;
    } else if (value instanceof Object[] rows) {
      return toJavaScript(Arrays.asList(rows));
    } else if (value instanceof int[] row) {
      return toJavaScript(Arrays.stream(row).boxed().toList());
    } else if (value instanceof Number number) {
      return JSNumber.valueOf(number.doubleValue());
    } else if (value instanceof Boolean flag) {
      return JSBoolean.valueOf(flag);
    }
    return value == null ? nothing() : JSString.valueOf(value.toString());
  }

  @JSBody(
      params = {"object", "key"},
      script = "return object[key];")
  private static native JSObject member(JSObject object, String key);

  @JSBody(script = "return null;")
  private static native JSObject nothing();
}
