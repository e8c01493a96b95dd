/** The command line: flags and exit codes. The work is done in other packages. */
package robusta.cli;
