package org.lifekit.studio.scenarios;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.junit.jupiter.api.condition.DisabledIfSystemProperty;

/**
 * A scenario with fingers, an input method or the like, which only Chromium's driver can supply.
 */
@Retention(RetentionPolicy.RUNTIME)
@DisabledIfSystemProperty(named = "studio.browser", matches = "firefox")
public @interface ChromiumOnly {}
