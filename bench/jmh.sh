#!/usr/bin/env bash
# Builds and runs the JMH benchmarks. Arguments go to JMH: "bench/jmh.sh Network" runs one class, "-h" lists the options.
set -euo pipefail
cd "$(dirname "$0")/.."

./mvnw --batch-mode --quiet -Pjmh test-compile >&2
exec "${JAVA_HOME:+$JAVA_HOME/bin/}java" --add-modules jdk.incubator.vector \
    -Djdk.incubator.vector.VECTOR_ACCESS_OOB_CHECK=0 \
    -cp "target/jmh-classes:target/classes:$(cat target/jmh-classpath)" org.openjdk.jmh.Main "$@"
