/** The analysis of one position, and what test suites and game review share. */
package robusta.analysis;
