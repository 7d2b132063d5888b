#!/bin/sh
# Archives the classes that some typical commands load, so that Lifekit starts quickly.
# It also runs without the archive, so a failure is left unsaid and is not tried again.
# Usage: archive-classes.sh JAVA LIB
set -u
java=$1
lib=$2
work=$(mktemp -d "$lib/work.XXXXXX") || exit 0
trap 'rm -rf "$work"' EXIT
trap 'exit 130' INT TERM

jvm() {
  "$java" -XX:+UseG1GC -Xmx1g -Dlife.rehearse=true "$@" -jar "$lib/lifekit.jar" --version >/dev/null 2>&1 </dev/null
}

rm -f "$lib/lifekit.aot" "$lib/lifekit.jsa"
# From JDK 25 on, the archive can hold linked classes and the JIT's profiles too.
if jvm "-XX:AOTCacheOutput=$work/lifekit.aot"; then
  mv "$work/lifekit.aot" "$lib"
elif jvm "-XX:DumpLoadedClassList=$work/classes" -Xshare:off &&
  jvm -Xshare:dump "-XX:SharedClassListFile=$work/classes" "-XX:SharedArchiveFile=$work/lifekit.jsa"; then
  mv "$work/lifekit.jsa" "$lib"
fi

# An archive suits one JDK, whose date this file has, and a jar in one place, which it names.
printf '%s\n' "$lib" >"$work/archived"
touch -r "$java" "$work/archived"
mv "$work/archived" "$lib"
