/** What a command needs of a terminal: progress, rows redrawn in place, Ctrl-C, and input that may never come. */
package robusta.cli.terminal;
