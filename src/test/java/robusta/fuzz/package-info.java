/** Targets for Jazzer, which bench/fuzz.sh runs. The property tests call them too, with mutated text. */
package robusta.fuzz;
