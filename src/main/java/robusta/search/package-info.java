/**
 * One thread's search, the hot path. {@link robusta.search.Searcher} deepens a ply at a time; {@code TreeSearch} is the
 * negamax below it. Nothing here allocates per node.
 */
package robusta.search;
