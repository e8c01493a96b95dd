/**
 * Robusta's Java API. Start with {@link robusta.api.ChessEngine}. This package stays compatible from release to
 * release; every other is internal. It prints nothing, never exits the JVM, and needs no other library.
 */
package robusta.api;
