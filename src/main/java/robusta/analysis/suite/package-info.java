/** Suites of positions: problems to solve, and perft counts to check. */
package robusta.analysis.suite;
