/**
 * What a score is: mates, tablebase wins and evaluations in one int, its bounds, and the chances that it stands for.
 */
package robusta.score;
