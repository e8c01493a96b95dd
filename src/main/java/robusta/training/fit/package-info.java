/** Fitting a network to training positions, with checkpoints to resume from. */
package robusta.training.fit;
