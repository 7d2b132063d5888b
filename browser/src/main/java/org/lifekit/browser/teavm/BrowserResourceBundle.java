package org.lifekit.browser.teavm;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;

/**
 * Stands in for {@link java.util.ResourceBundle}, since TeaVM reads only the escapes in its files
 * right.
 */
public final class BrowserResourceBundle {
  private static final Map<String, BrowserResourceBundle> LOADED = new HashMap<>();

  private final Properties texts = new Properties();

  private BrowserResourceBundle(String path) {
    try (InputStream in = BrowserResourceBundle.class.getResourceAsStream(path)) {
      StringBuilder escaped = new StringBuilder();
      for (char c : new String(requireNonNull(in, path).readAllBytes(), UTF_8).toCharArray()) {
        if (c < 0x80) {
          escaped.append(c);
        } else {
          escaped.append("\\u").append(Integer.toHexString(0x10000 | c), 1, 5);
        }
      }
      texts.load(new StringReader(escaped.toString()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static BrowserResourceBundle getBundle(String name, Locale locale) {
    String path = "/" + name.replace('.', '/') + "_" + locale.getLanguage() + ".properties";
    return LOADED.computeIfAbsent(path, BrowserResourceBundle::new);
  }

  public boolean containsKey(String key) {
    return texts.getProperty(key) != null;
  }

  public String getString(String key) {
    return requireNonNull(texts.getProperty(key), key);
  }
}
