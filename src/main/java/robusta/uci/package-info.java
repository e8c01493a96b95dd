/**
 * The Universal Chess Interface. One thread reads commands and never blocks; another carries them out in order.
 *
 * <p>What runs before {@code uciok} uses no lambda, stream, regex or format string, since each would take longer to
 * link than the rest takes to run.
 */
package robusta.uci;
