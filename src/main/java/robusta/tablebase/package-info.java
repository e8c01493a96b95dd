/** Syzygy endgame tablebases: finding and reading the files, WDL and DTZ probes, and the ranking of root moves. */
package robusta.tablebase;
