/**
 * The pruning lab: the search techniques in textbook form, to read, run and compare. Begin with {@code Search}, which is
 * fail-soft alpha-beta, and {@code Technique}, the points at which it can be changed. {@code Catalogue} lists the rest.
 */
package robusta.lab;
