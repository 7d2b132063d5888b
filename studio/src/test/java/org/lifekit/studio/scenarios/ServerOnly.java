package org.lifekit.studio.scenarios;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.junit.jupiter.api.condition.DisabledIfSystemProperty;

/** A scenario about what only {@code life serve} has: an input, folders, or a server that stops. */
@Retention(RetentionPolicy.RUNTIME)
@DisabledIfSystemProperty(named = "studio.site", matches = ".+")
@interface ServerOnly {}
