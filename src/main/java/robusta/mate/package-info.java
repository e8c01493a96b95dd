/** The exact solver behind {@code go mate}. It proves a mate, or that there is none, and uses no evaluation. */
package robusta.mate;
