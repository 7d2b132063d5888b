package org.lifekit.studio.scenarios;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.junit.jupiter.api.condition.DisabledIfSystemProperty;

/**
 * A scenario about what only {@code life serve} has: an input, folders, a server that stops, or
 * scripts that are not bundled.
 */
@Retention(RetentionPolicy.RUNTIME)
@DisabledIfSystemProperty(named = "studio.site", matches = ".+")
@interface ServerOnly {}
