/**
 * The pruning lab: which textbook searches to run, and what each one cost and found. The search itself is in
 * {@code core}, its variations in {@code technique}, and the output in {@code view}.
 */
package robusta.lab;
