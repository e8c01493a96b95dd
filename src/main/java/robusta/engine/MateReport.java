package robusta.engine;

import robusta.search.job.SearchReport;

/**
 * What a search for a mate found.
 *
 * @param report a line for each key; without a key, the move of a short ordinary search
 * @param provedNoMate whether it is proved that there is no mate of the length asked for
 */
public record MateReport(SearchReport report, boolean provedNoMate) {}
