/** The main openings: their names, their moves, and roughly how often club players choose them. */
package robusta.opening;
