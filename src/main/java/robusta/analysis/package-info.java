/** The workbench: test suites, the analysis of one position, and game review. */
package robusta.analysis;
