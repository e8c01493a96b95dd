/** Game review: a verdict on each move, written as PGN and as a web page. */
package robusta.analysis.review;
