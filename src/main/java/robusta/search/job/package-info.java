/** One search as its threads and its caller see it: what to search, when to stop, and what was found. */
package robusta.search.job;
