/** Game review: marks with their reasons, written as PGN and as a web page; a player's summary; and puzzles. */
package robusta.analysis.review;
