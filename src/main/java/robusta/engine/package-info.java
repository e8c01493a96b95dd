/** A whole engine: threads, table, options and warm-up. It reports through listeners, and prints nothing. */
package robusta.engine;
