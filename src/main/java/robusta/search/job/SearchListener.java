package robusta.search.job;

/** Follows a search. Calls come from the main search thread, so they should be quick. */
public interface SearchListener {
    SearchListener SILENT = new SearchListener() {};

    /** A finished iteration; or, once the search has run a few seconds, a single line whose score is only a bound. */
    default void onReport(SearchReport report) {}

    /** The root move now being searched, numbered from 1. Comes only after a few seconds, and at a limited rate. */
    default void onCurrentMove(int depth, int move, int number) {}
}
