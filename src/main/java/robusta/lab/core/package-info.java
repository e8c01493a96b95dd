/**
 * The textbook search. Begin with {@link robusta.lab.core.Search}, which is fail-soft alpha-beta, and
 * {@link robusta.lab.core.Technique}, the points at which it can be changed.
 */
package robusta.lab.core;
