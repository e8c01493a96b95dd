/** The command line: picocli commands and {@link robusta.cli.Main}. Wiring only; the work is done in other packages. */
package robusta.cli;
