/** The transposition table that all search threads share. */
package robusta.search.hash;
