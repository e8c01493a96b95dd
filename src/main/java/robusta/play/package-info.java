/** A game against a person in the terminal, built on the public API. */
package robusta.play;
