/** Making training positions and openings by self-play. */
package robusta.training.selfplay;
